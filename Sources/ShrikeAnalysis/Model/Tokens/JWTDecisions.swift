import ShrikeIR

/// Finds the decisions about a user's rights that rest on the claims of a JWT.
final class JWTDecisions: AnalysisPart {
  func unverified() -> [Site] {
    guard !jwts.all.isEmpty else { return [] }
    let graph: FlowGraph = analyses.graph(search())
    return decisions().compactMap { decision, inputs in
      guard inputs.contains(where: { namesPrivilege($0) }), !onlyDisplays(decision),
        let origin = graph.origin(ofAny: inputs, at: decision)
      else { return nil }
      // Verifying the token where it is decoded settles every decision that rests on it.
      return sites.at(decision, from: origin).caused(by: sites.statement(of: origin.value))
    }
  }

  private func search() -> Search {
    var search = Search(.influence)
    search.stoppedBy = .signatureVerified
    search.judge = { [unowned analyses, program] visit in
      if analyses.jwts.all.contains(visit.value) {
        return analyses.jwts.verifiesSignature(visit.value)
          ? .stop : .found(.marked("a JWT whose signature is not checked"))
      }
      if visit.isWhole, program.traits.isService(program.inference.type(of: visit.value)) { return .stop }
      // What a server answers is its own word, whichever claim it was asked about.
      if program[visit.value].operation == .call, analyses.sources.kind(of: visit.value) == .server { return .stop }
      // The result of a comparison is a decision of its own, and is reported there.
      return program[visit.value].operation == .operatorCall || program.name(of: visit.value) == "contains"
        ? .stop : .proceed
    }
    return search
  }

  /// Comparisons, membership tests and flags that are branched on or returned, with their inputs.
  private func decisions() -> [(Value, [Value])] {
    let comparisons: [Value] = mentions.occurrences(of: ["==", "!=", "contains", "isSuperset", "isDisjoint"]).filter {
      test in
      program[test].operation != .read && !program.arguments(of: test).contains { program[$0].form == .null }
    }
    let returned: [Value] = program.code.functions.ids.filter {
      program[$0].resultType.exists && program.text(program.code.types[program[$0].resultType].name) == "Bool"
    }
    .filter { callGraph.uses(of: $0).isEmpty || program[$0].kind == .closure }.flatMap(program.results)
    let flags: [Value] = (control.branchConditions() + returned).filter { flag in
      let operation: Instruction.Operation = program[flag].operation
      guard operation == .operatorCall else { return operation != .isPresent && operation != .isCase }
      // A condition that holds a comparison is judged at that comparison.
      return !control.terms(of: flag).contains { [.operatorCall, .literal].contains(program[$0].operation) }
    }
    return comparisons.map { ($0, program.arguments(of: $0) + (program[$0].form == .member ? [program[$0].base] : [])) }
      + flags.map { ($0, [$0]) }
  }

  /// Whether a privilege is named in an expression or in the locals that it is read from.
  private func namesPrivilege(_ value: Value, depth: Int = 0) -> Bool {
    let instruction: Instruction = program[value]
    if program.words(of: value).hasWord(in: TokenWords.privileges) { return true }
    guard depth < 6, instruction.operation != .phi, instruction.operation != .closure else { return false }
    let inputs: [Value] =
      program.arguments(of: value)
      + (instruction.base.exists && instruction.form != .bare ? [instruction.base] : [])
    return inputs.prefix(4).contains { namesPrivilege($0, depth: depth + 1) }
  }

  /// Whether a decision only picks a colour, an icon, a caption or a line for the log.
  private func onlyDisplays(_ decision: Value) -> Bool {
    let function: FunctionID = program.function(of: decision)
    if program[function].resultType.exists,
      inference.resultType(of: function).externalName.map(ScreenWords.lookTypes.contains) == true
    {
      return true
    }
    let arms: [[Value]] = [true, false].map { control.instructions(controlledBy: decision, holds: $0) }
    let effects: [Value] = arms.joined().filter {
      program[$0].operation == .call || program[$0].operation == .write
        || program[$0].operation == .exit && program[$0].base.exists && !sinks.isSink(program[$0].base, of: .log)
    }
    let onlyLogs: Bool =
      arms.allSatisfy { !$0.isEmpty } && !effects.isEmpty && effects.allSatisfy { sinks.isSink($0, of: .log) }
    return onlyLogs || control.onlyPicksLook(decision)
  }
}
