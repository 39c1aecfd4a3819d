import ShrikeIR

/// One use of an API that a rule asks about, with the inputs that its row names.
struct Sink {
  let use: Value
  var values: [Value]
  var key: Value?
  var file: Value?
  var options: [Value] = []

  /// The entry that matters, if the values are dictionaries.
  var entry: String?
  /// What has to hold for this to be a sink at all.
  var assumptions: Assumptions = []
}

/// Finds the uses of the APIs that rules ask about.
final class Sinks: AnalysisPart {
  private var sinksByKind: [SinkKind: [Sink]] = [:]
  private var sinksByKey: [SinkKind: [String: [Sink]]] = [:]
  private lazy var kindsByUse: Memo<Instruction, [SinkKind]> = Memo(for: program.code.instructions)
  private lazy var entriesByKey: [String: [Sink]] = indexEntries()
  private lazy var sensitiveKeys: [(key: String, sensitivity: Sensitivity)] = entriesByKey.keys.compactMap { key in
    words.judge(name: key).map { (key, $0) }
  }

  /// The sinks of some kinds, each kind in the order of the code.
  func all(_ kinds: SinkKind...) -> [Sink] {
    kinds.flatMap { kind in
      if let known = sinksByKind[kind] { return known }
      let index: RowIndex<SinkRow> = program.catalog.sinks
      var found: [Sink] = []
      for (use, entry) in apis.uses(of: index.all.filter { $0.row.kind == kind }, in: index)
      where found.last?.use != use {
        var inputs: [[Value]] = entry.selectors.map { apis.select($0, of: use) }
        if entry.selectors[0] == [.closureResult] {
          inputs[0] = callGraph.handlers(passedTo: use).flatMap(program.results)
        }
        found.append(Sink(use: use, values: inputs[0], key: inputs[1].first, file: inputs[2].first, options: inputs[3]))
      }
      sinksByKind[kind] = found
      return found
    }
  }

  /// The requests that the app makes, with those that it hands to Alamofire and Moya through their protocols.
  func requests() -> [Sink] {
    let routers: [FunctionID] = hierarchy.functions(named: "asURLRequest")
    let targets: [FunctionID] = hierarchy.variables(named: program.symbol("baseURL"))
      .filter { hierarchy.declaration(program[$0].owner, isA: "TargetType") }.compactMap {
        program[$0].getter.ifExists
      }
    return all(.request) + (routers + targets).flatMap(program.results).map { Sink(use: $0, values: [$0]) }
  }

  /// Whether a use is a sink of this kind.
  func isSink(_ use: Value, of kind: SinkKind) -> Bool {
    kinds(of: use).contains(kind)
  }

  /// The kinds of sink that a use is.
  func kinds(of use: Value) -> [SinkKind] {
    guard program[use].operation.usesName, apis.mayMatch(catalog.sinks, use) else { return [] }
    return kindsByUse.value(for: use) { apis.matches(catalog.sinks, use).map(\.row.kind) }
  }

  /// The places where a dictionary gets an entry under one of these constant keys.
  func entries(under isWanted: (String) -> Bool) -> [Sink] { entries(underAll: entriesByKey.keys.filter(isWanted)) }

  func entries(under key: String) -> [Sink] { entries(underAll: [key]) }

  /// The same for the keys that name sensitive data of some kind.
  func sensitiveEntries(where isWanted: (Sensitivity) -> Bool) -> [Sink] {
    entries(underAll: sensitiveKeys.filter { isWanted($0.sensitivity) }.map(\.key))
  }

  private func entries(underAll keys: [String]) -> [Sink] {
    keys.flatMap { entriesByKey[$0] ?? [] }.sorted { ($0.use, $0.values[0]) < ($1.use, $1.values[0]) }
  }

  private func indexEntries() -> [String: [Sink]] {
    var found: [String: [Sink]] = [:]
    func add(_ use: Value, key: Value, value: Value) {
      if let name = folding.keyName(of: key) {
        found[name, default: []].append(Sink(use: use, values: [value], key: key))
      }
    }
    for use in program.indexes.keyedStores
    where program[use].operation == .dictionary || program[use].operands.count == 2 {
      let operands: [Value] = program.arguments(of: use)
      for index in stride(from: 0, to: operands.count, by: 2) {
        add(use, key: operands[index], value: operands[index + 1])
      }
    }
    return found
  }

  /// The sinks of a kind whose key is this constant.
  func all(_ kind: SinkKind, under key: String) -> [Sink] {
    if sinksByKey[kind] == nil {
      sinksByKey[kind] = Dictionary(grouping: all(kind)) { $0.key.flatMap(folding.keyName) ?? "" }
    }
    return sinksByKey[kind]?[key] ?? []
  }
}
