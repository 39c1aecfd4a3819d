import ShrikeIR
import ShrikeProject

/// Tells where data from outside enters the app.
final class Sources: AnalysisPart {
  private lazy var receivesPushes: Bool = registersForPushes()
  /// Of parameters, and of the results of reads and calls.
  private lazy var kinds: Memo<Instruction, SourceKind?> = Memo(for: program.code.instructions)

  /// Who chooses what a read or call yields, if it is a source.
  func kind(of use: Value, _ output: SourceRow.Output = .result) -> SourceKind? {
    output == .result && program[use].operation.usesName
      ? kinds.value(for: use) { findKind(of: use, output) } : findKind(of: use, output)
  }

  private func findKind(of use: Value, _ output: SourceRow.Output) -> SourceKind? {
    if program[use].operation == .subscriptRead, mentions.nameOfReference(program[use].base).hasWord(in: ["launch"]) {
      return program.arguments(of: use).first.flatMap(folding.keyName).flatMap { SourceRow.launchOptions[$0] }
    }
    if output == .result, loadsFromTheWeb(use) { return .server }
    let entry: Entry<SourceRow>? = apis.matches(program.catalog.sources, use).first {
      ($0.row.output ?? .result) == output
    }
    guard let entry else { return nil }
    return entry.row.tier == .push && !entry.isCustom && !receivesPushes ? nil : entry.row.tier
  }

  /// An app that only schedules notifications of its own reads its own data back from them.
  private func registersForPushes() -> Bool {
    mentions.occurrences(of: ["UNMutableNotificationContent"]).isEmpty
      || program.product.entitlements.contains { $0["aps-environment"] != nil }
      || SourceRow.pushNames.contains { program.symbol($0).exists }
  }

  /// Who chooses a parameter, if the system or a library calls its function with outside data.
  func kind(ofParameter parameter: Value) -> SourceKind? {
    guard program[parameter].operation == .parameter else { return nil }
    return kinds.value(for: parameter) { findKind(ofParameter: parameter) }
  }

  private func findKind(ofParameter parameter: Value) -> SourceKind? {
    if let source = apis.parameterSources(of: program.function(of: parameter)).first(where: {
      $0.parameter == parameter
    }) {
      return source.row.tier
    }
    guard let nominal = inference.type(of: parameter).nominal, let kind = SourceRow.types[program.name(of: nominal)]
    else {
      return nil
    }
    return inference.type(of: parameter).declaration == nil || apis.isVendored(nominal) ? kind : nil
  }

  /// Whether a call such as `Data(contentsOf:)` is given a web address, and not a file.
  private func loadsFromTheWeb(_ use: Value) -> Bool {
    guard program[use].operation == .call, let address = program.argument("contentsOf", of: use),
      sinks.isSink(use, of: .request)
    else { return false }
    return folding.text(of: address).pattern.hasPrefix("http")
  }

  /// The functions that the system calls with data of a kind, and apart from them those that only read such data.
  func receivers(of kind: SourceKind) -> (called: [FunctionID], reading: [FunctionID]) {
    let rows: [Entry<SourceRow>] = catalog.sources.all.filter { $0.row.tier == kind }
    let implemented: [FunctionID] = Set(rows.filter { $0.row.output == .parameter }.flatMap(\.pattern.names)).flatMap(
      hierarchy.functions(named:))
    var called = Set<FunctionID>(implemented.filter { apis.parameterSources(of: $0).contains { $0.row.tier == kind } })
    var reading: Set<FunctionID> = []
    for (use, entry) in apis.uses(of: rows.filter { $0.row.output != .parameter }, in: catalog.sources) {
      if entry.row.output == .callback {
        called.formUnion(callGraph.handlers(passedTo: use))
      } else if !program.isWrite(use) {
        reading.insert(program.function(of: use))
      }
    }
    return (called.sorted(), reading.subtracting(called).sorted())
  }
}
