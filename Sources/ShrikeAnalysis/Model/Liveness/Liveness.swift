import ShrikeIR

/// Says whether code can run in a release build.
final class Liveness: AnalysisPart {
  private lazy var entryPoints: EntryPoints = EntryPoints(program)
  private lazy var reached: [Bool] = ReachedCode(program).functions()
  /// The types of what the app gives the SDK and libraries as the delegate of a session or a task.
  private lazy var sessionDelegates: [SwiftType] = program.code.instructions.ids.flatMap { use -> [Value] in
    if program[use].operation == .write, program.name(of: use) == "delegate" {
      return mentions.nameOfReference(program[use].base).hasWord(in: ["task"]) ? program.arguments(of: use) : []
    }
    guard program[use].operation == .call,
      let given = program.operands(of: use).first(where: { program.text($0.label).ends(inAnyCase: "delegate") }),
      !resolver.resolve(use).isProject
    else { return [] }
    return [given.value]
  }.filter { program[$0].form != .null }.map(inference.type(of:))
  private var called: [FunctionID: Bool] = [:]

  /// Whether an entry point leads to an instruction.
  func isLive(_ value: Value) -> Bool { reached[program.outermostFunction(of: value).index] }

  func isLive(_ function: FunctionID) -> Bool {
    program[function].creation.ifExists.map(isLive) ?? reached[function.index]
  }

  /// What a finding at an instruction has to assume for that instruction to run.
  func assumptions(at value: Value) -> Assumptions {
    if isOnlyForDebugging(value) { return [.debugOnly] }
    return isLive(value) && mayBeCalled(program.outermostFunction(of: value)) ? [] : [.notReached]
  }

  /// Whether an instruction stands in a mock, or only runs when a flag that is named "debug" is on.
  func isOnlyForDebugging(_ value: Value) -> Bool {
    let function: Function = program[program.outermostFunction(of: value)]
    let names: [Symbol] = [function.name] + (function.owner.ifExists.map { [program[$0].name] } ?? [])
    let modules: [Int] = program.files[program.file(of: value)].modules
    let isInMocks: Bool =
      !modules.isEmpty
      && modules.allSatisfy { $0 > 0 && program.product.modules[$0].name.hasWord(in: ["mock", "mocks"]) }
    return isInMocks
      || names.map { program.words($0) }.contains { words in
        words.first.map(Vocabulary.fixturePrefixes.contains) == true
          || words.last.map(Vocabulary.fixtureSuffixes.contains) == true
      } || control.conditions(controlling: value).contains { needsDebugFlag($0.condition, toBe: $0.holds) }
  }

  private func needsDebugFlag(_ condition: Value, toBe outcome: Bool) -> Bool {
    let test: Value = program.definition(of: condition)
    let operands: [Value] = program.arguments(of: test)
    switch program[test].operation == .operatorCall ? program.name(of: test) : "" {
    case "!":
      return needsDebugFlag(operands[0], toBe: !outcome)
    case "&&":
      return outcome && operands.contains { needsDebugFlag($0, toBe: true) }
    case "==", "!=":
      let isNegated: Bool = operands.contains { program.name(of: $0) == "false" } != (program.name(of: test) == "!=")
      return operands.contains { needsDebugFlag($0, toBe: outcome != isNegated) }
    default:
      return outcome && program[test].operation == .read && program.words(of: test).hasWord(in: ["debug"])
    }
  }

  /// The walk goes by name, so it also reaches a method whose every call is known to be that of an unrelated type.
  private func mayBeCalled(_ function: FunctionID) -> Bool {
    if let known = called[function] { return known }
    called[function] = true
    if isUnwiredCallback(function), callGraph.uses(of: function).isEmpty {
      called[function] = false
      return false
    }
    guard program[function].kind == .function, !entryPoints.isRoot(function),
      let owner = typeNames.nominal(of: program[function].owner)
    else { return true }
    let answer: Bool = program.occurrences(of: program[function].name).contains { use in
      program[use].operation.usesName && isLive(use) && mayRun(function, of: owner, use)
        && mayBeCalled(program.outermostFunction(of: use))
    }
    called[function] = answer
    return answer
  }

  private func mayRun(_ function: FunctionID, of owner: Nominal, _ use: Value) -> Bool {
    let resolution: Resolution = resolver.resolve(use)
    let others: [Nominal] = resolution.functions.compactMap { typeNames.nominal(of: program[$0].owner) }
    guard !resolution.isGuess, !others.isEmpty else {
      return program[use].operation != .call || signatures.accepts(function, use)
    }
    let family: [Nominal] =
      [owner] + (SwiftType.named(owner, arguments: []).declaration.flatMap { hierarchy.subtypes[$0] } ?? [])
    return others.contains { other in
      hierarchy.lineage(of: other).contains(owner) || family.contains { hierarchy.lineage(of: $0).contains(other) }
    }
  }

  /// Whether a case with a payload is only ever matched, as an endpoint is that the app has stopped calling.
  func isNeverMade(_ enumCase: VariableID) -> Bool {
    guard enumCase.exists, program[enumCase].type.exists, !entryPoints.isVisibleOutside(program[enumCase].modifiers),
      !traits.isDecodable(program[enumCase].owner)
    else { return false }
    return !program.occurrences(of: program[enumCase].name).contains { use in
      // A pattern that leaves the payload out is lowered as a comparison.
      let isPattern: Bool = program[use].operation == .read && program.users(of: use).map(program.name) == ["=="]
      return [.call, .read, .closure].contains(program[use].operation) && !isPattern
    }
  }

  /// Whether a method is a session's callback in a class that no session is given as its delegate.
  private func isUnwiredCallback(_ function: FunctionID) -> Bool {
    guard program.text(program[function].name) == "urlSession", !entryPoints.isVisibleOutside([]),
      let owner = typeNames.selfType(in: program[function].owner).declaration, program[owner].kind == .reference,
      !program[function].modifiers.contains(.isOverride)
    else { return false }
    return !sessionDelegates.contains { given in
      guard let type = given.declaration, program[type].kind == .reference else { return true }
      return hierarchy.lineage(of: .project(type)).contains(.project(owner))
        || hierarchy.lineage(of: .project(owner)).contains(.project(type))
    }
  }
}
