import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeModel
import ShrikeSemantics

/// Reports secrets that are put on the general pasteboard without being kept local and given an expiry.
struct SensitivePasteboard: Rule {
  let id: RuleID = "sensitive-pasteboard"

  func check(_ flow: Flow, report: Reporter) {
    let categories: Set<Sensitivity.Category> = Sensitivity.Category.credentials.union([.card, .identity, .oneTimeCode])
    // Where one function copies both with and without limits, the user's settings choose between them.
    let limiting: Set<FunctionID> = Set(
      flow.sinks(.pasteboard).filter { isLimited($0, in: flow) }.map { flow.program.function(of: $0.use) })
    let exposed: [Sink] = flow.sinks(.pasteboard).filter {
      isGeneral($0, in: flow) && !limiting.contains(flow.program.function(of: $0.use))
    }
    report.leaks(
      LeakFinder(categories, in: flow), at: exposed,
      "is put on the pasteboard, where it stays for other apps and devices to read")
  }

  private func isGeneral(_ sink: Sink, in flow: Flow) -> Bool {
    guard let board = sink.file.map(flow.object) else { return true }
    return !flow.ingredients(of: board).prefix(8).contains {
      flow.program.argument("name", of: $0) != nil || flow.program.name(of: $0) == "withUniqueName"
    }
  }

  private func isLimited(_ sink: Sink, in flow: Flow) -> Bool {
    func setting(_ name: String) -> [Origin] {
      flow.program.argument(name, of: sink.use).map { flow.constants(of: $0) }
        ?? sink.options.flatMap { flow.constants(of: $0, key: name) }
    }
    return setting("localOnly").contains { $0.constant != "false" }
      && setting("expirationDate").contains { $0.constant != "nil" }
  }
}
