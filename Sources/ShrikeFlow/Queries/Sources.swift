import ShrikeCatalog
import ShrikeIR
import ShrikeProject
import ShrikeSemantics

extension Flow {
  /// Who chooses what a read or call yields, if it is a source.
  package func tier(of use: Value, _ output: SourceRow.Output = .result) -> Tier? {
    if program[use].operation == .subscriptRead, nameOfReference(program[use].base).hasWord(in: ["launch"]) {
      return program.arguments(of: use).first.flatMap(program.keyName).flatMap { SourceRow.launchOptions[$0] }
    }
    let entry: Entry<SourceRow>? = program.matches(program.catalog.sources, use).first {
      ($0.row.output ?? .result) == output
    }
    guard let entry else { return nil }
    return entry.row.tier == .push && !entry.isCustom && !receivesPushes ? nil : entry.row.tier
  }

  /// An app that only schedules notifications of its own reads its own data back from them.
  func registersForPushes() -> Bool {
    occurrences(of: ["UNMutableNotificationContent"]).isEmpty
      || program.product.entitlements.contains { $0["aps-environment"] != nil }
      || SourceRow.pushNames.contains { program.symbol($0).exists }
  }

  /// Who chooses a parameter, if the system or a library calls its function with outside data.
  package func tier(ofParameter parameter: Value) -> Tier? {
    guard program[parameter].operation == .parameter else { return nil }
    if let source = program.parameterSources(of: program.function(of: parameter)).first(where: {
      $0.parameter == parameter
    }) {
      return source.row.tier
    }
    guard let home = program.type(of: parameter).home, let tier = SourceRow.types[program.name(of: home)] else {
      return nil
    }
    return program.type(of: parameter).declaration == nil || program.isVendored(home) ? tier : nil
  }
}
