import ShrikeIR
import ShrikeModel
import ShrikeProject

/// Finds the app's screens, and the sensitive data that they show.
final class Screens: AnalysisPart {
  private static let shown: Set<DataClass> = [
    .card, .identity, .bankAccount, .health, .finance, .recoveryPhrase, .oneTimeCode, .cryptoKey, .privateContent,
  ]

  private var found: [DeclarationID: (leak: Leak, span: Span)] = [:]
  private var hasSearched: Bool = false

  func uncovered() -> [Screen] {
    let product: Product = program.product
    guard product.kind == .app || product.kind == .loose, product.mayRunOnIOS, program.isWhole else { return [] }
    let covers = PrivacyCovers(analyses)
    covers.find()
    guard !covers.coversApp, !showings().isEmpty else { return [] }
    let fix: Fix? = KitRemedies(analyses).privacyCover()
    let ends: [Detection.Step] = covers.appDeclarations.map {
      Detection.Step(span: program.span(of: $0), note: "nothing here covers the app when it becomes inactive")
    }
    return found.sorted { $0.key < $1.key }.filter { !covers.protects($0.key) && !isDrawnBySystem($0.key) }.map {
      screen, shown in
      let name: String = program.text(program[screen].name)
      let first = Detection.Step(span: shown.span, note: "'\(shown.leak.name)' is shown here")
      // One cover over the window hides every screen.
      var site: Site = sites.at(declaration: program.span(of: screen), named: name, steps: [first] + ends).assuming(
        shown.leak.assumptions
      ).caused(by: sites.product).fixed(by: fix)
      site.assumptions.insert(.wholeApp, if: product.kind == .loose && site.assumptions.doubt == 0)
      return Screen(name: name, shows: shown.leak.dataClass, site: site, lifeCycle: covers.lifeCycle)
    }
  }

  /// The surest sensitive value of each screen that shows any.
  func showings() -> [(leak: Leak, span: Span)] {
    if !hasSearched {
      hasSearched = true
      findNamedControls()
      findShownValues()
    }
    return found.sorted { $0.key < $1.key }.map(\.value)
  }

  /// Whether a type is a SwiftUI view, a view controller or a UIKit view.
  func isScreen(_ declaration: DeclarationID) -> Bool {
    // A library's base class is known only by its name.
    hierarchy.lineage(of: .project(declaration)).contains { ancestor in
      guard case .external(let name) = ancestor else { return false }
      return ["View", "ViewController", "ViewCell"].contains(where: name.hasSuffix)
    }
  }

  /// Whether an instruction stands in a screen's own code.
  func isScreen(around use: Value) -> Bool { screen(around: program.owner(of: use)) != nil }

  private func findNamedControls() {
    for id in program.code.variables.ids
    where program[id].owner.exists && program[id].kind == .stored && !program[id].modifiers.contains(.isStatic) {
      let name: String = program.text(program[id].name)
      guard name.utf8.count > 5, let named = secretNames.sensitivity(ofControl: program[id].name),
        Self.shown.contains(named.dataClass) || (named.dataClass == .password && isFilledLabel(id)),
        named.strength != .weak, !isCaption(id),
        ScreenWords.controls.contains(where: { hierarchy.type(inference.type(of: id), isA: $0) })
      else { continue }
      note(
        Leak(dataClass: named.dataClass, name: name, assumptions: [named.isClear ? .clearName : .likelyName]),
        at: program.span(of: id), in: program[id].owner)
    }
  }

  /// Whether a label only ever shows fixed words: those of the code or, in a whole app, those of its storyboard.
  private func isCaption(_ label: VariableID) -> Bool {
    guard inference.type(of: label).externalName == "UILabel" else { return false }
    let uses: [Value] = callGraph.accesses(of: label).filter { program[$0].operation == .read }.flatMap(defUse.versions)
      .flatMap(program.users)
    guard !uses.contains(where: mayFillLabel) else { return false }
    let texts: [Value] = uses.filter { program.isWrite($0) && program.words(of: $0).last == "text" }
      .flatMap(program.arguments)
    return (!texts.isEmpty || !program.isExcerpt) && texts.allSatisfy(isFixedWords)
  }

  /// Whether a label is handed on here to code that could set its text.
  private func mayFillLabel(_ use: Value) -> Bool {
    program[use].operation == .array || program.name(of: use) == "rx" || program.argument("on", of: use) != nil
      || (program[use].operation.usesName && !program.isWrite(use) && resolver.resolve(use).isProject)
  }

  /// A constant with figures in it shows a value, not a caption.
  private func isFixedWords(_ text: Value) -> Bool {
    let made: Value = folding.constantDefinition(of: text)
    if let constant: String = folding.text(of: text).whole { return !constant.contains(where: \.isNumber) }
    return program[made].operation.usesName && program.words(of: made).hasWord(in: ["localized", "localised"])
      && program.arguments(of: made).allSatisfy { folding.text(of: $0).whole != nil }
  }

  /// A label that is named for a password is mostly its caption, which is set to a constant or not at all.
  private func isFilledLabel(_ label: VariableID) -> Bool {
    hierarchy.type(inference.type(of: label), isA: "UILabel")
      && callGraph.accesses(of: label).flatMap(program.users).contains { use in
        if program.name(of: use) == "rx" { return program.users(of: use).contains { program.name(of: $0) == "text" } }
        guard program[use].operation == .write, program.words(of: use).last == "text" else { return false }
        let text: Value = program.definition(of: program.arguments(of: use)[0])
        return program[text].operation == .parameter && program[program.function(of: text)].kind == .closure
      }
  }

  private func findShownValues() {
    let secrets: FlowGraph = analyses.graph(dataClasses.secretSearch(Self.shown.union([.password]), onScreen: true))
    let bindings: [Sink] = sinks.all(.screenBinding).filter {
      $0.options.contains { ScreenWords.boundProperties.contains(program.name(of: $0)) }
    }
    for sink in sinks.all(.screenText) + bindings
    where sink.values.contains(where: { program[$0].operation != .literal }) {
      let isInput: Bool = sink.file.map { hierarchy.type(inference.type(of: $0), isA: "UITextField") } == true
      for hit in wrappers.hits(at: sink.use, { Leak(secrets.origin(ofAny: sink.values, under: $0)) }) {
        var leak: Leak = hit.evidence
        // A field that is filled with a password mostly masks it, and so do the dots of a PIN pad.
        if leak.dataClass == .password, isInput || leak.assumptions.doubt > 0 || leak.name.hasWord(in: ["passcode"]) {
          continue
        }
        // A label's own helper shows the text on behalf of the screen that calls it.
        guard let use = ([sink.use] + hit.calls).first(where: isScreen(around:)) else { continue }
        leak.assumptions = leak.assumptions + liveness.assumptions(at: use)
        note(leak, at: program.span(of: use), in: program.owner(of: use))
      }
    }
  }

  private func screen(around owner: DeclarationID) -> DeclarationID? {
    typeNames.selfType(in: owner).declaration.flatMap { isScreen($0) ? $0 : nil }
  }

  private func note(_ given: Leak, at span: Span, in owner: DeclarationID) {
    guard let screen = screen(around: owner), program.files[program.file(of: screen)].role != .appExtension else {
      return
    }
    var leak: Leak = given
    leak.assumptions.insert(.privateMessages, if: leak.dataClass == .privateContent)
    if leak.assumptions.doubt < found[screen]?.leak.assumptions.doubt ?? .max { found[screen] = (leak, span) }
  }

  /// Whether a view is only made for an intent's snippet or a widget.
  private func isDrawnBySystem(_ screen: DeclarationID) -> Bool {
    let makers: [Value] = callGraph.constructions(of: screen)
    return !makers.isEmpty
      && makers.allSatisfy { maker in
        ScreenWords.systemHosts.contains { hierarchy.declaration(program.owner(of: maker), isA: $0) }
      }
  }
}

extension Product {
  /// Whether it may run on a platform that has Data Protection and an app switcher.
  var mayRunOnIOS: Bool { platforms.isEmpty || platforms.contains(.iOS) }
}
