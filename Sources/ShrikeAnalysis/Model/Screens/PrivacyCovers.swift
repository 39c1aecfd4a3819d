import Foundation
import ShrikeIR
import ShrikeModel
import ShrikeProject

/// Finds what hides a product's screens when it stops being active. A hook only counts if it leads to a real effect.
final class PrivacyCovers: AnalysisPart {
  private(set) var coversApp: Bool = false
  /// The first hook or modifier that hides anything.
  private(set) var firstCover: Span?
  private var covered: Set<DeclarationID> = []
  private var steeredViews: [VariableID: [DeclarationID]] = [:]
  private lazy var scenes: [DeclarationID] = declarations(conformingTo: ["UISceneDelegate", "App"])
  /// The app's delegates and `App` types, where a cover for all screens would go.
  private(set) lazy var appDeclarations: [DeclarationID] =
    scenes + declarations(conformingTo: ["UIApplicationDelegate"])

  var lifeCycle: Screen.LifeCycle {
    scenes.isEmpty ? .appDelegate : scenes.contains { hierarchy.declaration($0, isA: "App") } ? .swiftUI : .scenes
  }

  /// Looks at every hook of the life cycle.
  func find() {
    // With scenes, the system no longer calls the app delegate's hooks. Without them, it calls no scene's.
    for hook in ScreenWords.sceneHooks.union(scenes.isEmpty ? ScreenWords.appHooks : []).sorted().flatMap(
      hierarchy.functions(named:))
    {
      let isMisplaced: Bool =
        scenes.isEmpty && ScreenWords.sceneHooks.contains(program.text(program[hook].name))
        && hierarchy.declaration(program[hook].owner, isA: "UIApplicationDelegate")
      if !isMisplaced { add(hook: [hook], in: program[hook].owner) }
    }
    let events: [Value] = mentions.occurrences(withAnyOf: Set(ScreenWords.events.compactMap(\.last))) { words in
      ScreenWords.events.contains { $0.allSatisfy(words.contains) }
    }.filter {
      program[$0].operation == .parameter
        || (program[$0].operation == .read && resolver.resolve($0).functions.isEmpty
          && !traits.isPlain(inference.type(of: $0)))
    }
    for name in events where liveness.isLive(name) && isEverRun(program.outermostFunction(of: name)) {
      add(hook: handlers(of: name), in: program.owner(of: name))
      // `assign(to: &$flag)` stores without a handler.
      let assigned: [Value] = program.body(of: program.function(of: name)).filter {
        program[$0].statement == program[name].statement && program[$0].flags.contains(.isProjected)
      }
      for view in assigned.filter(program.isWrite).flatMap(viewsSteered) { cover(from: view) }
      note(program.span(of: name))
    }
    for comparison in mentions.occurrences(of: ["==", "!="])
    where testsScenePhase(comparison) && liveness.isLive(comparison) && affectsViews(comparison) {
      cover(from: program.owner(of: comparison))
      note(program.span(of: comparison))
    }
    for use in sinks.all(.privacyCover).map(\.use) where program.files[program.file(of: use)].role != .appExtension {
      addKitCover(use)
      note(program.span(of: use))
    }
  }

  /// Whether a screen is hidden, by itself, by a supertype or by something around it.
  func protects(_ screen: DeclarationID) -> Bool {
    coversApp
      || hierarchy.lineage(of: .project(screen)).contains {
        if case .project(let id) = $0 { covered.contains(id) } else { false }
      }
  }

  private func note(_ place: Span) {
    if firstCover == nil, coversApp || !covered.isEmpty { firstCover = place }
  }

  private func declarations(conformingTo names: [String]) -> [DeclarationID] {
    program.code.declarations.ids.filter { id in
      [.reference, .structure].contains(program[id].kind) && program.files[program.file(of: id)].role != .appExtension
        && names.contains { hierarchy.declaration(id, isA: $0) }
    }
  }

  /// ShrikeKit's modifier on one branch of a view only covers the views of that branch.
  private func addKitCover(_ use: Value) {
    guard let view = apis.receiver(of: use), !control.conditions(controlling: use).isEmpty else {
      coversApp = true
      return
    }
    for part in slices.slice(of: view) where program[part].operation == .call {
      if let made = resolver.resolve(part).type?.declaration { cover(from: made) }
    }
  }

  private func add(hook: [FunctionID], in owner: DeclarationID) {
    guard hook.allSatisfy({ program.files[program.file(of: $0)].role != .appExtension }) else { return }
    defer { if let first = hook.first { note(program.span(of: first)) } }
    let screen: DeclarationID? = typeNames.selfType(in: owner).declaration.flatMap { screens.isScreen($0) ? $0 : nil }
    var (touchesWindow, hasEffect): (Bool, Bool) = (false, false)
    var steered: [DeclarationID] = []
    // Further down, a hook that saves state or closes connections changes views for reasons of its own.
    reach.walk(from: hook, depth: Limits.nearCalls + 2) { use, calls in
      guard !calls.isEmpty || !runsOnlyWhenActive(use),
        !feasibility.isRuledOut(use, under: wrappers.chain(through: calls.reversed()))
      else { return .skip }
      touchesWindow = touchesWindow || program.words(of: use).hasWord(in: ["window", "windows"])
      hasEffect = hasEffect || hides(use, after: calls, inOwnScreen: screen != nil)
      if program.isWrite(use), calls.count < Limits.nearCalls { steered += viewsSteered(by: use) }
      return .enter
    }
    for view in steered { cover(from: view) }
    guard hasEffect else { return }
    if let screen, !touchesWindow { cover(from: screen) } else { coversApp = true }
  }

  /// Whether a use puts something in front, or takes content away.
  private func hides(_ use: Value, after calls: [Value], inOwnScreen: Bool) -> Bool {
    let name: String = program.name(of: use)
    // A command to lock that is sent through a publisher cannot be followed, so the cover is not known to be absent.
    if name == "send",
      program.arguments(of: use).contains(where: {
        program.words(of: $0).hasWord(in: ScreenWords.covers.union(["lock"]))
      })
    {
      return true
    }
    guard callGraph.callees(of: use).isEmpty else { return false }
    if program[use].operation == .call, name.hasWord(in: ScreenWords.covers), resolver.resolve(use).type == nil {
      return true
    }
    // All the subscribers of an event bus are reached, and most are there for other events.
    if calls.contains(where: { ["send", "onNext", "accept"].contains(program.name(of: $0)) }),
      !isNamedAsCover(use, after: calls)
    {
      return false
    }
    guard program.isWrite(use) else {
      return program[use].operation == .call && ScreenWords.coveringCalls.contains(name)
    }
    guard !resolver.resolve(use).isProject else { return false }
    if ScreenWords.content.contains(name) { return inOwnScreen || screens.isScreen(around: use) }
    let takesAway: Bool = program.arguments(of: use).contains { ["true", "0", "0.0"].contains(program.name(of: $0)) }
    return ScreenWords.visibility.contains(name)
      && (!takesAway || inOwnScreen || program[use].base.ifExists.map(holdsContent) == true)
  }

  /// Whether hiding a view hides data: it is a window, a screen's whole view, a list, or named for what it shows.
  private func holdsContent(_ view: Value) -> Bool {
    if program[view].flags.contains(.isSelf) || words.judge(control: mentions.nameOfReference(view)) != nil {
      return true
    }
    return slices.names(in: view).prefix(Limits.nearSlice).contains { name in
      !name.hasPrefix("UI") && (name == "view" || name.hasWord(in: ScreenWords.containers))
    }
  }

  private func isNamedAsCover(_ use: Value, after calls: [Value]) -> Bool {
    let names: [String] =
      slices.names(in: use).prefix(Limits.nearSlice) + calls.map(program.name) + mentions.surroundingWords(of: use)
    return names.contains { $0.hasWord(in: ScreenWords.covers.union(["lock", "window"])) }
  }

  /// The closures and selectors in the statement that subscribes to a notification.
  private func handlers(of name: Value) -> [FunctionID] {
    let found: [FunctionID] = reach.subscribers(of: name)
    // A `for await` loop handles the notification in place.
    return found.isEmpty && program[name].operation == .read && !resolver.resolve(name).isProject
      ? [program.function(of: name)] : found
  }

  /// Whether the app calls a function, or the system may.
  private func isEverRun(_ id: FunctionID) -> Bool {
    let function: Function = program[id]
    let isHook: Bool = ["view", "application", "scene", "awake", "body", "make"].contains(
      program.words(function.name).first)
    return function.kind != .function || function.modifiers.contains(.isOverride) || isHook
      || !callGraph.uses(of: id).isEmpty
  }

  private func runsOnlyWhenActive(_ use: Value) -> Bool {
    control.conditions(controlling: use).contains { condition, holds in
      program.name(of: condition) == (holds ? "==" : "!=")
        && program.arguments(of: condition).map(program.name).contains("active")
    }
  }

  private func testsScenePhase(_ comparison: Value) -> Bool {
    let sides: ArraySlice<Operand> = program.operands(of: comparison)
    guard sides.contains(where: { program[$0.value].form == .leadingDot && namesPhase($0.value) }) else { return false }
    return program.arguments(of: comparison).contains {
      inference.type(of: $0).externalName == "ScenePhase" || mentions.nameOfReference($0).hasWord(in: ["phase"])
    }
  }

  private func namesPhase(_ value: Value) -> Bool {
    program.words(of: value).hasWord(in: ["active", "inactive", "background"])
  }

  /// Whether a test of the phase shapes a view: directly, or through a flag that a handler sets.
  private func affectsViews(_ comparison: Value) -> Bool {
    var function: FunctionID = program.function(of: comparison)
    while let closure = program[function].creation.ifExists {
      if program.users(of: closure).contains(where: {
        ScreenWords.handlers.contains(program.name(of: $0))
      }) {
        add(hook: [function], in: program[function].owner)
        return false
      }
      function = program.function(of: closure)
    }
    guard
      ScreenWords.builders.contains(where: { hierarchy.declaration(program[function].owner, isA: $0) }
      )
    else {
      // A model that is told the phase is a hook like any other.
      if !callGraph.uses(of: function).isEmpty { add(hook: [function], in: program[function].owner) }
      return false
    }
    return shapesView(comparison)
  }

  /// The views whose look depends on the variable that a store sets.
  private func viewsSteered(by store: Value) -> [DeclarationID] {
    guard !program[store].flags.contains(.writesBack) || program[store].flags.contains(.isProjected) else { return [] }
    // A flag that is worked out from something else, such as a permission, is only refreshed by the hook.
    if let value = program.arguments(of: store).first.map(program.definition),
      ["==", "!="].contains(program.name(of: value)), !program.arguments(of: value).contains(where: namesPhase)
    {
      return []
    }
    let flags: [VariableID] = callGraph.targets(of: store).variables.filter {
      traits.isPlain(inference.type(of: $0)) || inference.type(of: $0).isUnknown
    }
    return flags.flatMap { flag -> [DeclarationID] in
      if let known = steeredViews[flag] { return known }
      let reads: [Value] = callGraph.accesses(of: flag).filter { program[$0].operation == .read && shapesView($0) }
      steeredViews[flag] = Set(reads.map(program.owner(of:))).sorted()
      return steeredViews[flag] ?? []
    }
  }

  /// Whether a value in a SwiftUI type decides a branch of a body, or feeds a modifier that can hide content.
  private func shapesView(_ value: Value, depth: Int = 0) -> Bool {
    let function: FunctionID = program.outermostFunction(of: value)
    guard
      ScreenWords.builders.contains(where: {
        hierarchy.declaration(program[function].owner, isA: $0)
      })
    else { return false }
    let result: String? = inference.resultType(of: function).externalName
    if result == "Bool", depth < 2 { return callGraph.uses(of: function).contains { shapesView($0, depth: depth + 1) } }
    guard result == "View" || result == "Scene" else { return false }
    return defUse.consumers(of: value).contains {
      ScreenWords.coveringModifiers.contains(program.name(of: $0)) && !isCaption($0)
        || resolver.resolve($0).isProject && program[$0].operation == .call
    }
      || [true, false].contains {
        control.instructions(controlledBy: value, holds: $0).contains { !onlyFadesCaption($0) }
      }
      || defUse.consumers(of: value).contains {
        program[$0].operation == .operatorCall && depth < 2 && shapesView($0, depth: depth + 1)
      }
  }

  /// Marks a type as covered, with the views that it makes. A modifier or wrapper covers the views of those who use it.
  private func cover(from owner: DeclarationID) {
    guard let type = typeNames.selfType(in: owner).declaration else { return }
    if hierarchy.declaration(type, isA: "App") { coversApp = true }
    guard !coversApp, covered.insert(type).inserted else { return }
    if hierarchy.declaration(type, isA: "ViewModifier") || !program[type].genericParameters.isEmpty {
      for use in callGraph.constructions(of: type) {
        let function: FunctionID = program.outermostFunction(of: use)
        let users: [FunctionID] =
          typeNames.selfType(in: program[function].owner).declaration == nil
          ? callGraph.uses(of: function).map(program.outermostFunction) : [function]
        for user in users { cover(from: program[user].owner) }
      }
    }
    for use in hierarchy.functions(of: .project(type)).flatMap({ program[$0].body })
    where program[use].operation == .call {
      if let made = resolver.resolve(use).type?.declaration, screens.isScreen(made),
        program[made].genericParameters.isEmpty
      {
        cover(from: made)
      }
    }
  }

  /// Whether a view is a constant text with its modifiers. Hiding that hides no data.
  private func isCaption(_ view: Value) -> Bool {
    let root: Value? = Array(sequence(first: view) { self.program[$0].form == .member ? self.program[$0].base : nil })
      .last
    return root.map {
      program.name(of: $0) == "Text" && program.arguments(of: $0).allSatisfy { program[$0].operation == .literal }
    } == true
  }

  private func onlyFadesCaption(_ choice: Value) -> Bool {
    let takers: [Value] = defUse.consumers(of: choice)
    return program[choice].operation == .literal && !takers.isEmpty && takers.allSatisfy(isCaption)
  }
}
