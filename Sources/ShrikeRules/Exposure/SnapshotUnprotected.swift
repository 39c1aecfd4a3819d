import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeModel
import ShrikeProject
import ShrikeSemantics

/// Reports screens with sensitive data that nothing covers when the system takes the app switcher's snapshot.
struct SnapshotUnprotected: Rule {
  private static let shown: Set<Sensitivity.Category> = [
    .card, .identity, .bankAccount, .health, .finance, .recoveryPhrase, .oneTimeCode, .cryptoKey, .privateContent,
  ]
  private static let controls: Set<String> = ["UILabel", "UITextField", "UITextView"]

  private static let boundProperties: Set<String> = ["text", "attributedText", "title", "items"]

  let id: RuleID = "snapshot-unprotected"

  func check(_ flow: Flow, report: Reporter) {
    let program: Program = flow.program
    let product: Product = program.product
    guard product.kind == .app || product.kind == .loose, product.mayRunOnIOS, program.isWhole else { return }
    let covers: PrivacyCovers = PrivacyCovers(in: flow)
    guard !covers.coversApp else { return }
    let ends: [Detection.Step] = covers.appDeclarations.map {
      Detection.Step(span: program.span(of: $0), note: "nothing here covers the app when it becomes inactive")
    }
    for (screen, leak, span) in sensitiveScreens(in: flow) where !covers.protects(screen) {
      let name: String = program.text(program[screen].name)
      let isGuess: Bool = leak.sensitivity.isAmbiguous || product.kind == .loose
      let message: String =
        "'\(name)' shows \(leak.sensitivity.category.noun), and nothing hides it from the app switcher's snapshot"
      report.at(
        declaration: program.span(of: screen), named: name,
        steps: [Detection.Step(span: span, note: "'\(leak.name)' is shown here")] + ends,
        Verdict(message, confidence: leak.sensitivity.category == .privateContent ? .low : isGuess ? .medium : .high))
    }
  }

  /// Each view or controller that shows sensitive data, with the first such data and where it is.
  private func sensitiveScreens(in flow: Flow) -> [(DeclarationID, Leak, Span)] {
    let program: Program = flow.program
    var found: [DeclarationID: (Leak, Span)] = [:]
    func note(_ leak: Leak, at span: Span, in owner: DeclarationID) {
      guard let screen = program.selfType(in: owner).declaration, flow.isScreen(screen),
        program.files[program.file(of: screen)].role != .appExtension
      else { return }
      if found[screen] == nil || (found[screen]?.0.sensitivity.isAmbiguous == true && !leak.sensitivity.isAmbiguous) {
        found[screen] = (leak, span)
      }
    }
    for id in program.code.variables.ids
    where program[id].owner.exists && program[id].kind == .stored && !program[id].modifiers.contains(.isStatic) {
      let name: String = program.text(program[id].name)
      guard name.utf8.count > 5, let sensitivity = flow.words.judge(control: name),
        Self.shown.contains(sensitivity.category),
        Self.controls.contains(where: { program.type(program.type(of: id), isA: $0) })
      else { continue }
      note(Leak(sensitivity, name: name), at: program.span(of: id), in: program[id].owner)
    }
    let secrets: FlowGraph = flow.graph(flow.secretSearch(Self.shown.union([.password])))
    let bindings: [Sink] = flow.sinks(.screenBinding).filter {
      $0.options.contains { Self.boundProperties.contains(program.name(of: $0)) }
    }
    for sink in flow.sinks(.screenText) + bindings
    where sink.values.contains(where: { program[$0].operation != .literal }) {
      let isInput: Bool = sink.file.map { program.type(program.type(of: $0), isA: "UITextField") } == true
      // A label's own helper shows the text on behalf of the screen that calls it.
      for supply in flow.supplies(
        at: sink.use, { chain in Leak(sink.values.lazy.compactMap { secrets.origin(of: $0, under: chain) }.first) })
      {
        let sensitivity: Sensitivity = supply.evidence.sensitivity
        guard
          sensitivity.category != .password
            || !(isInput || sensitivity.isAmbiguous || supply.evidence.name.hasWord(in: ["pin", "passcode"]))
        else { continue }
        let places: [Value] = [sink.use] + supply.calls
        guard
          let use = places.first(where: {
            program.selfType(in: program[program.function(of: $0)].owner).declaration.map(flow.isScreen) == true
          })
        else { continue }
        note(supply.evidence, at: program.span(of: use), in: program[program.function(of: use)].owner)
      }
    }
    return found.sorted { $0.key < $1.key }.map { ($0.key, $0.value.0, $0.value.1) }
  }
}

extension Flow {
  /// Whether a type is a SwiftUI view, a view controller or a UIKit view.
  func isScreen(_ declaration: DeclarationID) -> Bool {
    // A library's base class is known only by its name.
    program.lineage(of: .project(declaration)).contains { home in
      guard case .external(let name) = home else { return false }
      return ["View", "ViewController", "ViewCell"].contains(where: name.hasSuffix)
    }
  }
}
