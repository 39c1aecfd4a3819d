import Foundation
import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeProject
import ShrikeSemantics

/// Finds what hides a product's screens when it stops being active. A hook only counts if it leads to a real effect.
struct PrivacyCovers {
  private static let sceneHooks: [String] = ["sceneWillResignActive", "sceneDidEnterBackground"]
  private static let appHooks: [String] = ["applicationWillResignActive", "applicationDidEnterBackground"]
  /// The words in the names of the notifications, and of the publishers that apps and libraries make of them.
  private static let events: [Set<String>] = [
    ["resign", "active"], ["did", "enter", "background"], ["will", "deactivate"],
  ]
  private static let coveringCalls: Set<String> = Set(
    words: "addSubview insertSubview makeKeyAndVisible present bringSubviewToFront addSublayer")
  private static let coveringStores: Set<String> = Set(
    words: "isHidden hidden alpha rootViewController text attributedText isSecureTextEntry effect")
  private static let coveringModifiers: Set<String> = Set(
    words: "blur opacity redacted overlay fullScreenCover privacySensitive")
  private static let coveringWords: Set<String> = Set(words: "blur cover privacy shield splash obscure curtain overlay")

  /// Further down, a hook that saves state or closes connections changes views for reasons of its own.
  private static let effectDepth: Int = 5
  private static let flagDepth: Int = 2

  private let flow: Flow
  private(set) var coversApp: Bool = false
  private var covered: Set<DeclarationID> = []
  /// The app's delegates and `App` types, where a cover for all screens would go.
  let appDeclarations: [DeclarationID]

  init(in flow: Flow) {
    let program: Program = flow.program
    self.flow = flow
    func declarations(conformingTo names: [String]) -> [DeclarationID] {
      program.code.declarations.ids.filter { id in
        [.reference, .structure].contains(program[id].kind) && program.files[program.file(of: id)].role != .appExtension
          && names.contains { program.declaration(id, isA: $0) }
      }
    }
    let scenes: [DeclarationID] = declarations(conformingTo: ["UISceneDelegate", "App"])
    appDeclarations = scenes + declarations(conformingTo: ["UIApplicationDelegate"])
    // With scenes, the system no longer calls the app delegate's hooks.
    for hook in (Self.sceneHooks + (scenes.isEmpty ? Self.appHooks : [])).flatMap(program.functions(named:)) {
      add(hook: [hook], in: program[hook].owner)
    }
    let events: [Value] = flow.occurrences { words in Self.events.contains { $0.allSatisfy(words.contains) } }.filter {
      program[$0].operation == .parameter
        || (program[$0].operation == .read && program.resolve($0).functions.isEmpty
          && !flow.isPlain(program.type(of: $0)))
    }
    for name in events where isEverRun(program.outermostFunction(of: name)) {
      add(hook: handlers(of: name), in: program[program.function(of: name)].owner)
      // `assign(to: &$flag)` stores without a handler.
      let assigned: [Value] = program.body(of: program.function(of: name)).filter {
        program[$0].statement == program[name].statement && program[$0].flags.contains(.isProjected)
      }
      for view in assigned.filter(program.isWrite).flatMap(viewsSteered) { cover(from: view) }
    }
    for comparison in flow.occurrences(of: ["==", "!="]) where testsScenePhase(comparison) && affectsViews(comparison) {
      cover(from: program[program.function(of: comparison)].owner)
    }
    for sink in flow.sinks(.privacyCover) {
      coversApp = coversApp || program.files[program.file(of: sink.use)].role != .appExtension
    }
  }

  /// Whether a screen is hidden, by itself, by a supertype or by something around it.
  func protects(_ screen: DeclarationID) -> Bool {
    coversApp
      || flow.program.lineage(of: .project(screen)).contains { home in
        if case .project(let id) = home { covered.contains(id) } else { false }
      }
  }

  /// The closures and selectors in the statement that subscribes to a notification.
  private func handlers(of name: Value) -> [FunctionID] {
    let program: Program = flow.program
    let found: [FunctionID] = flow.subscribers(of: name)
    // A `for await` loop handles the notification in place.
    return found.isEmpty && program[name].operation == .read && !program.resolve(name).isProject
      ? [program.function(of: name)] : found
  }

  private mutating func add(hook: [FunctionID], in owner: DeclarationID) {
    let program: Program = flow.program
    guard hook.allSatisfy({ program.files[program.file(of: $0)].role != .appExtension }) else { return }
    var touchesWindow: Bool = false
    var hasEffect: Bool = false
    var steered: [DeclarationID] = []
    flow.reach(from: hook, depth: Self.effectDepth) { use, calls in
      guard !calls.isEmpty || !runsOnlyWhenActive(use) else { return .skip }
      guard !flow.isRuledOut(use, under: flow.chain(through: calls.reversed())) else { return .skip }
      let name: String = program.name(of: use)
      touchesWindow = touchesWindow || name.hasWord(in: ["window", "windows"])
      let isOpaqueCover: Bool =
        program[use].operation == .call && name.hasWord(in: Self.coveringWords) && flow.callees(of: use).isEmpty
        && program.resolve(use).type == nil
      let isEffect: Bool =
        program.isWrite(use)
        ? Self.coveringStores.contains(name) : program[use].operation == .call && Self.coveringCalls.contains(name)
      if (isEffect && flow.callees(of: use).isEmpty) || isOpaqueCover { hasEffect = true }
      // A command to lock that is sent through a publisher cannot be followed, so the cover is not known to be absent.
      if name == "send",
        program.arguments(of: use).contains(where: {
          program.name(of: $0).hasWord(in: Self.coveringWords.union(["lock"]))
        })
      {
        hasEffect = true
      }
      if program.isWrite(use), calls.count <= Self.flagDepth { steered += viewsSteered(by: use) }
      return .enter
    }
    for view in steered { cover(from: view) }
    guard hasEffect else { return }
    if let screen = program.selfType(in: owner).declaration, flow.isScreen(screen), !touchesWindow {
      cover(from: screen)
    } else {
      coversApp = true
    }
  }

  /// Whether the app calls a function, or the system may.
  private func isEverRun(_ id: FunctionID) -> Bool {
    let function: Function = flow.program[id]
    let isHook: Bool = ["view", "application", "scene", "awake", "body", "make"].contains(
      flow.program.text(function.name).words.first)
    return function.kind != .function || function.modifiers.contains(.isOverride) || isHook
      || !flow.program.uses(of: id).isEmpty
  }

  private func runsOnlyWhenActive(_ use: Value) -> Bool {
    flow.conditions(controlling: use).contains { condition, holds in
      flow.program.name(of: condition) == (holds ? "==" : "!=")
        && flow.program.arguments(of: condition).map(flow.program.name).contains("active")
    }
  }

  private func testsScenePhase(_ comparison: Value) -> Bool {
    let program: Program = flow.program
    let sides: [Value] = program.arguments(of: comparison)
    guard
      sides.contains(where: {
        program[$0].form == .leadingDot && ["active", "inactive", "background"].contains(program.name(of: $0))
      })
    else { return false }
    return sides.contains {
      program.type(of: $0).externalName == "ScenePhase" || flow.nameOfReference($0).hasWord(in: ["phase"])
    }
  }

  /// Whether a test of the phase shapes a view: directly, or through a flag that a handler sets.
  private mutating func affectsViews(_ comparison: Value) -> Bool {
    let program: Program = flow.program
    var function: FunctionID = program.function(of: comparison)
    while let closure = program[function].creation.ifExists {
      if program.users(of: closure).contains(where: {
        ["onChange", "onReceive", "task", "onAppear"].contains(program.name(of: $0))
      }) {
        add(hook: [function], in: program[function].owner)
        return false
      }
      function = program.function(of: closure)
    }
    guard
      ["View", "App", "Scene", "ViewModifier"].contains(where: { program.declaration(program[function].owner, isA: $0) }
      )
    else {
      // A model that is told the phase is a hook like any other.
      if !program.uses(of: function).isEmpty { add(hook: [function], in: program[function].owner) }
      return false
    }
    return shapesView(comparison)
  }

  /// The views whose look depends on the variable that a store sets.
  private func viewsSteered(by store: Value) -> [DeclarationID] {
    let program: Program = flow.program
    guard !program[store].flags.contains(.writesBack) || program[store].flags.contains(.isProjected) else { return [] }
    let flags: [VariableID] = program.targets(of: store).variables.filter {
      flow.isPlain(program.type(of: $0)) || program.type(of: $0).isUnknown
    }
    return flags.flatMap(program.accesses).filter { program[$0].operation == .read && shapesView($0) }.map {
      program[program.function(of: $0)].owner
    }
  }

  /// Whether a value in a SwiftUI type decides a branch of a body, or feeds a modifier that can hide content.
  private func shapesView(_ value: Value, depth: Int = 0) -> Bool {
    let program: Program = flow.program
    let function: FunctionID = program.outermostFunction(of: value)
    guard
      ["View", "ViewModifier", "App", "Scene"].contains(where: {
        program.declaration(program[function].owner, isA: $0)
      })
    else { return false }
    let result: String? = program.resultType(of: function).externalName
    if result == "Bool", depth < 2 { return program.uses(of: function).contains { shapesView($0, depth: depth + 1) } }
    guard result == "View" || result == "Scene" else { return false }
    return flow.consumers(of: value).contains {
      Self.coveringModifiers.contains(program.name(of: $0))
        || program.resolve($0).isProject && program[$0].operation == .call
    }
      || [true, false].contains { !flow.instructions(controlledBy: value, holds: $0).isEmpty }
      || flow.consumers(of: value).contains {
        program[$0].operation == .operatorCall && depth < 2 && shapesView($0, depth: depth + 1)
      }
  }

  /// Marks a type as covered, with the views that it makes. A modifier or wrapper covers the views of those who use it.
  private mutating func cover(from owner: DeclarationID) {
    let program: Program = flow.program
    guard let type = program.selfType(in: owner).declaration else { return }
    if program.declaration(type, isA: "App") { coversApp = true }
    guard !coversApp, covered.insert(type).inserted else { return }
    if program.declaration(type, isA: "ViewModifier") || !program[type].genericParameters.isEmpty {
      for use in program.constructions(of: type) {
        let function: FunctionID = program.outermostFunction(of: use)
        let users: [FunctionID] =
          program.selfType(in: program[function].owner).declaration == nil
          ? program.uses(of: function).map(program.outermostFunction) : [function]
        for user in users { cover(from: program[user].owner) }
      }
    }
    for use in program.functions(of: .project(type)).flatMap({ program[$0].body }) where program[use].operation == .call
    {
      if let made = program.resolve(use).type?.declaration, flow.isScreen(made), program[made].genericParameters.isEmpty
      {
        cover(from: made)
      }
    }
  }
}
