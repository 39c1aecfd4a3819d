import ShrikeCatalog
import ShrikeIR
import ShrikeSemantics

/// One use of an API that a rule asks about, with the inputs that its row names.
package struct Sink {
  package let use: Value
  package let values: [Value]
  package var key: Value?
  package var file: Value?
  package var options: [Value] = []

  package init(use: Value, values: [Value], key: Value? = nil, file: Value? = nil, options: [Value] = []) {
    (self.use, self.values, self.key, self.file, self.options) = (use, values, key, file, options)
  }
}

extension Flow {
  /// The sinks of some kinds, each kind in the order of the code.
  package func sinks(_ kinds: SinkKind...) -> [Sink] {
    kinds.flatMap { kind in
      if let known = sinksByKind[kind] { return known }
      let index: RowIndex<SinkRow> = program.catalog.sinks
      var found: [Sink] = []
      for (use, entry) in program.uses(of: index.all.filter { $0.row.kind == kind }, in: index)
      where found.last?.use != use {
        var inputs: [[Value]] = entry.selectors.map { program.select($0, of: use) }
        if entry.selectors[0] == [.closureResult] { inputs[0] = handlers(passedTo: use).flatMap(program.results) }
        found.append(Sink(use: use, values: inputs[0], key: inputs[1].first, file: inputs[2].first, options: inputs[3]))
      }
      sinksByKind[kind] = found
      return found
    }
  }

  /// The requests that the app makes, with those that it hands to Alamofire and Moya through their protocols.
  package func requests() -> [Sink] {
    let routers: [FunctionID] = program.functions(named: "asURLRequest")
    let targets: [FunctionID] = program.variables(named: program.symbol("baseURL"))
      .filter { program.declaration(program[$0].owner, isA: "TargetType") }.compactMap {
        program[$0].getter.ifExists
      }
    return sinks(.request) + (routers + targets).flatMap(program.results).map { Sink(use: $0, values: [$0]) }
  }

  /// Whether a use is a sink of this kind.
  package func isSink(_ use: Value, of kind: SinkKind) -> Bool {
    program[use].operation.usesName && program.matches(program.catalog.sinks, use).contains { $0.row.kind == kind }
  }

  /// The places where a dictionary gets an entry under one of these constant keys.
  package func entries(under isWanted: (String) -> Bool) -> [Sink] {
    entriesByKey.filter { isWanted($0.key) }.flatMap(\.value).sorted { ($0.use, $0.values[0]) < ($1.use, $1.values[0]) }
  }

  func indexEntries() -> [String: [Sink]] {
    var found: [String: [Sink]] = [:]
    func add(_ use: Value, key: Value, value: Value) {
      if let name = program.keyName(of: key) {
        found[name, default: []].append(Sink(use: use, values: [value], key: key))
      }
    }
    for use in program.code.instructions.ids {
      let operation: Instruction.Operation = program[use].operation
      guard operation == .dictionary || (operation == .subscriptWrite && program[use].operands.count == 2) else {
        continue
      }
      let operands: [Value] = program.arguments(of: use)
      for index in stride(from: 0, to: operands.count, by: 2) {
        add(use, key: operands[index], value: operands[index + 1])
      }
    }
    return found
  }

  /// The stores into the properties of Core Data, SwiftData and Realm objects.
  package func modelStores() -> [Sink] {
    var writes: [Value] = []
    for id in program.code.declarations.ids where program[id].kind == .reference || program[id].kind == .extending {
      guard PlatformTypes.storedModels.contains(where: { program.declaration(id, isA: $0) }) else {
        continue
      }
      for field in program.fields(of: id) where program.text(program[field].wrapper) != "Transient" {
        writes += program.accesses(of: field).filter { program[$0].operation == .write }
      }
    }
    // Xcode generates most Core Data classes, so they are known only by how their objects are made.
    let makers: [Value] = program.code.instructions.ids.filter { use in
      guard program[use].operation == .call, program[use].operands.count == 1 || program[use].operands.count == 2 else {
        return false
      }
      let label: String = program.text(program.code.operands[program[use].operands[0]].label)
      guard label == "context" || label == "forEntityName" || label == "entity" else { return false }
      return label == "forEntityName"
        || (program.resolve(use).type?.externalName.map { !$0.hasPrefix("NS") && !$0.hasPrefix("CI") } ?? false)
    }
    writes += makers.flatMap(versions).filter { program[$0].operation == .write }
    return Set(writes).sorted().filter { !program[$0].flags.contains(.isImplicit) }.map {
      Sink(use: $0, values: program.arguments(of: $0))
    }
  }

  /// A value and its later versions in the same function: its local names, casts, and what stores and calls leave.
  package func versions(of value: Value) -> [Value] {
    var found: [Value] = [value]
    var seen: Set<Value> = [value]
    var next: Int = 0
    while next < found.count {
      let version: Value = found[next]
      found += program.users(of: version).filter { user in
        switch program[user].operation {
        case .bind, .cast, .phi, .merge: seen.insert(user).inserted
        case .write, .subscriptWrite, .update: program[user].base == version && seen.insert(user).inserted
        default: false
        }
      }
      next += 1
    }
    return found
  }

  /// The instructions that finally take a value, past its local names.
  package func consumers(of value: Value) -> [Value] {
    let versions: [Value] = versions(of: value)
    return Set(versions.flatMap(program.users)).subtracting(versions).sorted()
  }

  /// The consumers of a value, in the callers if it is returned.
  package func finalConsumers(of value: Value, depth: Int = 0) -> [Value] {
    consumers(of: value).flatMap { consumer -> [Value] in
      guard program[consumer].operation == .exit, depth < Limits.wrapperDepth else { return [consumer] }
      let function: FunctionID = program.function(of: consumer)
      let uses: [Value] =
        program[function].creation.ifExists.map { Array(program.users(of: $0)) } ?? program.uses(of: function)
      return uses.isEmpty
        ? [consumer] : uses.prefix(Limits.dispatchTargets).flatMap { finalConsumers(of: $0, depth: depth + 1) }
    }
  }

  func sinks(_ kind: SinkKind, under key: String) -> [Sink] {
    if sinksByKey[kind] == nil {
      sinksByKey[kind] = Dictionary(grouping: sinks(kind)) { $0.key.flatMap(program.keyName) ?? "" }
    }
    return sinksByKey[kind]?[key] ?? []
  }
}
