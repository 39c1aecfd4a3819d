// A helper that switches on a flag or an enum runs only some of its branches for each caller. A block can run if one of
// the edges into it can, and an edge cannot if constants decide its condition the other way.

import ShrikeIR
import ShrikeSemantics

extension Flow {
  /// Whether an instruction cannot run for these callers, because of the flags or enum cases that they pass.
  package func isRuledOut(_ value: Value, under chain: CallChain = .any) -> Bool {
    !canRun(value) { decide($0, under: chain) }
  }

  /// Whether a sink, or one of the calls that lead to it from the innermost outward, cannot run for those outside it.
  func isRuledOut(_ sink: Value, through calls: [Value]) -> Bool {
    zip([sink] + calls, 0..<max(calls.count, 1)).contains { isRuledOut($0, under: chain(through: Array(calls[$1...]))) }
  }

  /// What a getter of an enum returns for one of its cases.
  package func results(of getter: FunctionID, forCase name: Symbol) -> [Value] {
    program.exits(of: getter).filter { exit in
      canRun(exit) {
        caseTest(in: $0).flatMap { program[$0.subject].flags.contains(.isSelf) ? ($0.name == name) == $0.isEqual : nil }
      }
    }.compactMap { program[$0].base.ifExists }
  }

  /// Whether a call passes something that can rule a branch of its callee out.
  func passesChoice(_ call: Value) -> Bool {
    program.arguments(of: call).map(program.definition).contains { argument in
      program[argument].form == .boolean
        || (program[argument].operation.usesName
          && program.resolve(argument).variables.contains { program[$0].kind == .enumCase })
    }
  }

  private func canRun(_ value: Value, deciding decide: (Value) -> Bool?) -> Bool {
    var seen: Set<BlockID> = [program[value].block]
    var pending: [BlockID] = [program[value].block]
    while let block = pending.popLast() {
      let record: Block = program.code.blocks[block]
      let edges: [Edge] = program.code.edges[record.predecessors].filter { $0.source < block }
      let creation: Value = program[record.function].creation
      guard seen.count < Limits.blocksBehind, !edges.isEmpty || creation.exists else { return true }
      let open: [BlockID] = edges.filter { edge in
        let isTest: Bool = edge.kind == .whenTrue || edge.kind == .whenFalse
        return !isTest || decide(edge.condition) != (edge.kind == .whenFalse)
      }.map(\.source)
      pending += (edges.isEmpty ? [program[creation].block] : open).filter { seen.insert($0).inserted }
    }
    return false
  }

  /// How a condition turns out, if constants decide it.
  private func decide(_ condition: Value, under chain: CallChain) -> Bool? {
    let test: Value = program.definition(of: condition)
    if program[test].operation == .operatorCall, program.name(of: test) == "!" {
      return decide(program.arguments(of: test)[0], under: chain).map { !$0 }
    }
    if program[test].operation == .parameter || program[test].form == .boolean {
      let values: Set<Origin.Kind> = Set(constants.origins(of: test, under: chain).map(\.kind))
      return values == [.literal("true", .boolean)] ? true : values == [.literal("false", .boolean)] ? false : nil
    }
    // Among all callers there may be some that are out of sight, such as a library's store.
    guard !chain.calls.isEmpty, let (subject, name, isEqual) = caseTest(in: test),
      let possible = cases(of: subject, under: chain)
    else { return nil }
    return possible == [name] ? isEqual : possible.contains(name) ? nil : !isEqual
  }

  /// The value and the enum case that a test compares.
  private func caseTest(in test: Value) -> (subject: Value, name: Symbol, isEqual: Bool)? {
    let instruction: Instruction = program[test]
    if instruction.operation == .isCase { return (instruction.base, instruction.name, true) }
    guard instruction.operation == .operatorCall, ["==", "!="].contains(program.name(of: test)),
      let other = program.arguments(of: test).last, program[other].operation == .read,
      program.resolve(other).variables.contains(where: { program[$0].kind == .enumCase })
    else { return nil }
    return (program.arguments(of: test)[0], program[other].name, program.name(of: test) == "==")
  }

  /// The cases that a parameter can have, if all of them are in sight.
  private func cases(of subject: Value, under chain: CallChain) -> Set<Symbol>? {
    guard [.parameter, .selfParameter].contains(program[program.definition(of: subject)].operation),
      let declaration = program.type(of: subject).declaration
    else { return nil }
    let declared: [Symbol] = program.variables(of: declaration).filter { program[$0].kind == .enumCase }.map {
      program[$0].name
    }
    var found: Set<Symbol> = []
    for origin in constants.origins(of: subject, under: chain) {
      // A case's raw value comes along with its name.
      if case .literal(_, let form) = origin.kind, form != .null { continue }
      guard let name = origin.constant.map(program.symbol), declared.contains(name) else { return nil }
      found.insert(name)
    }
    return found.isEmpty ? nil : found
  }
}
