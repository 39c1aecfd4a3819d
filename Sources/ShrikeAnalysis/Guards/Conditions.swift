// A guard is judged by its code. A function of the project gets a summary for each outcome: the checks that hold at all
// exits that can have it. Bool, Optional, throwing and failable validators then need no cases of their own.

import ShrikeIR

/// Works out what each outcome of a condition establishes.
final class Conditions: AnalysisPart {
  private struct SummaryKey: Hashable {
    let function: FunctionID
    let outcome: Outcome
  }

  private struct OutcomeKey: QuickKey {
    let value: Value
    let outcome: Outcome

    var hashWord: UInt64 { value.hashWord }
  }

  private var summaries: [SummaryKey: Checks?] = [:]
  private var outcomes: QuickMap<OutcomeKey, Checks?> = [:]

  /// What holds if a value has this outcome; nil if it cannot have it.
  func established(by value: Value, _ outcome: Outcome) -> Checks? {
    let key = OutcomeKey(value: value, outcome: outcome)
    if let known = outcomes[key] { return known }
    outcomes.set(Checks(), for: key)
    let result: Checks? = computeEstablished(by: value, outcome)
    outcomes.set(result, for: key)
    return result
  }

  /// What holds whenever a function or closure returns with this outcome. Recursion yields nothing.
  func summary(of function: FunctionID, _ outcome: Outcome) -> Checks? {
    let key = SummaryKey(function: function, outcome: outcome)
    if let known = summaries[key] { return known }
    summaries[key] = Checks()
    let result: Checks? = program.exits(of: function).map { exit -> Checks? in
      let ofResult: Checks? =
        program[exit].base.exists ? established(by: program[exit].base, outcome) : outcome == .isNil ? nil : Checks()
      return ofResult?.union(guards[guards.checks(in: program[exit].block)])
    }.common
    summaries[key] = .some(result)
    return result
  }

  private func computeEstablished(by value: Value, _ outcome: Outcome) -> Checks? {
    let instruction: Instruction = program[value]
    switch instruction.operation {
    case .literal:
      guard instruction.form != .null else { return outcome == .isNil || outcome == .returns ? Checks() : nil }
      let isOpposite: Bool =
        instruction.form == .boolean && outcome == (program.name(of: value) == "true" ? .isFalse : .isTrue)
      return isOpposite || outcome == .isNil ? nil : Checks()
    case .bind:
      return established(by: instruction.base, outcome)
    case .cast:
      // A cast also gives nil for a value of another type, but an error that a check left behind is never one.
      let isLeftByCall: Bool = program[program.definition(of: value)].operation == .update
      return outcome == .isNil && !isLeftByCall ? Checks() : established(by: instruction.base, outcome)
    case .update where outcome == .isNil && instruction.index > 0:
      return established(byRowsOf: program.arguments(of: value)[0])
    case .isPresent:
      return outcome == .isTrue || outcome == .isFalse
        ? established(by: instruction.base, outcome == .isTrue ? .isPresent : .isNil) : Checks()
    case .isCase:
      return outcome == .isTrue ? established(by: instruction.base, .isCase(instruction.name)) : Checks()
    case .phi:
      return zip(program.code.blocks[instruction.block].predecessors, program.arguments(of: value)).map {
        edge, operand in
        operand.exists ? established(by: operand, outcome)?.union(guards[guards.checks(along: edge)]) : nil
      }.common
    case .merge:
      return program.arguments(of: value).map { established(by: $0, outcome) }.common
    case .operatorCall:
      return outcome == .isTrue || outcome == .isFalse
        ? established(byOperator: value, holds: outcome == .isTrue) : Checks()
    case .element where outcome == .returns:
      return characterTests.established(byLoopOver: value)
    case .parameter:
      return established(byCallbackParameter: value, outcome)
    case .subscriptRead where outcome == .isPresent && callGraph.targets(of: value).variables.isEmpty:
      let isTable: Bool = folding.fixedValue(of: resolver.resolve(program.definition(of: instruction.base))) != nil
      return isTable ? program.arguments(of: value).first.map { subjects.establishing(.known, about: $0) } : Checks()
    case .read, .call:
      return established(byUse: value, outcome)
    default:
      return Checks()
    }
  }

  private func established(byOperator value: Value, holds: Bool) -> Checks? {
    let operands: [Value] = program.arguments(of: value)
    let name: String = program.name(of: value)
    let outcome: Outcome = holds ? .isTrue : .isFalse
    if name == "!" { return established(by: operands[0], holds ? .isFalse : .isTrue) }
    guard operands.count == 2 else { return Checks() }
    switch name {
    case "&&", "||":
      guard holds == (name == "&&") else { return operands.map { established(by: $0, outcome) }.common }
      return established(by: operands[0], outcome).flatMap { established(by: operands[1], outcome)?.union($0) }
    case "==", "!=":
      let isEqual: Bool = holds == (name == "==")
      return established(byComparing: operands[0], with: operands[1], isEqual: isEqual)
        .flatMap { established(byComparing: operands[1], with: operands[0], isEqual: isEqual)?.union($0) }
    default:
      return Checks()
    }
  }

  /// What a comparison establishes about its side `value`.
  private func established(byComparing value: Value, with other: Value, isEqual: Bool) -> Checks? {
    guard program[value].operation != .literal else { return Checks() }
    let counterpart: Instruction = program[other]
    if counterpart.form == .null { return established(by: value, isEqual ? .isNil : .isPresent) }
    if counterpart.form == .boolean {
      let outcome: Outcome = program.name(of: other) == "true" ? .isTrue : .isFalse
      return established(by: value, isEqual ? outcome : outcome.opposite ?? outcome) ?? Checks()
    }
    guard isEqual else {
      return folding.text(of: other).whole == ".."
        ? subjects.establishing([.weaklyChecked, .notParent], about: value) : Checks()
    }
    if counterpart.form == .leadingDot || ["errSecSuccess", "noErr"].contains(program.name(of: other)) {
      return (established(by: value, .isCase(counterpart.name)) ?? Checks()).union(establishedByStatus(value))
    }
    return stringTests.established(byEqualityOf: value, with: other)
  }

  /// `SecTrustEvaluate` and its kin report through a status or an `inout` result.
  private func establishedByStatus(_ value: Value) -> Checks {
    var source: Value = program.definition(of: value)
    // This status only says that the evaluation ran.
    if program.name(of: source) == "SecTrustEvaluate" { return Checks() }
    if program[source].operation == .update { source = program.arguments(of: source)[0] }
    return program[source].operation == .call ? established(byRowsOf: source) : Checks()
  }

  /// The flag that an SDK check hands to its callback stands for the check's result.
  private func established(byCallbackParameter parameter: Value, _ outcome: Outcome) -> Checks {
    guard outcome == .isTrue || outcome == .isNil,
      let closure = program[program.function(of: parameter)].creation.ifExists
    else {
      return Checks()
    }
    guard let call = program.users(of: closure).first(where: { program[$0].operation == .call }) else {
      return Checks()
    }
    let callees: [FunctionID] = callGraph.targets(of: call).functions
    guard !callees.isEmpty else { return established(byRowsOf: call) }
    // The app's own wrapper passes the check's flag on to its callback.
    let answers: [Value] = callees.prefix(Limits.dispatchTargets).flatMap { callsOfArgument(closure, of: call, in: $0) }
    let common: Checks? = answers.map { answer -> Checks? in
      guard let flag = program.arguments(of: answer).dropFirst(Int(program[parameter].index)).first else {
        return Checks()
      }
      return established(by: flag, outcome)?.union(guards[guards.checks(in: program[answer].block)])
    }.common
    return common?.facts[.ambient].map { Checks(facts: [.ambient: $0]) } ?? Checks()
  }

  /// The places where a callee calls the closure that it is given.
  private func callsOfArgument(_ closure: Value, of call: Value, in callee: FunctionID) -> [Value] {
    guard let parameter = signatures.parameter(taking: closure, at: call, of: callee) else { return [] }
    return program[callee].body.filter {
      program[$0].operation == .call && program[$0].form == .plain && program[$0].base.exists
        && program.definition(of: program[$0].base) == parameter
    }
  }

  private func established(byRowsOf use: Value) -> Checks {
    var checks = Checks()
    // A verifier called `none` accepts everything.
    if program.argument("using", of: use).map(program.name) == "none" { return checks }
    for entry in apis.transfers(of: use) where entry.row.effect == .checks || entry.isCustom {
      let grants: Facts = entry.row.grants ?? []
      if !grants.isDisjoint(with: .ambient) {
        checks.facts[.ambient, default: []].formUnion(grants.intersection(.ambient))
      }
      let ofValue: Facts = grants.contains(.safeCharacters) ? .known : grants.subtracting(.ambient)
      guard entry.row.effect == .checks else { continue }
      for input in apis.select(entry.selectors[0], of: use) {
        checks = checks.union(subjects.establishing(ofValue, about: input))
      }
    }
    return checks
  }

  private func established(byUse use: Value, _ outcome: Outcome) -> Checks? {
    let instruction: Instruction = program[use]
    if instruction.form == .leadingDot {
      if case .isCase(let name) = outcome, name != instruction.name, resolver.resolve(use).functions.isEmpty {
        return nil
      }
      if outcome == (program.name(of: use) == "none" ? .isPresent : .isNil), program.name(of: use) != "init" {
        return nil
      }
    }
    let succeeds: Bool = outcome != .isFalse && outcome != .isNil
    let bodies: [FunctionID] = callGraph.bodies(of: use)
    var checks = Checks()
    if apis.transfers(of: use).contains(where: \.isCustom) {
      return succeeds ? established(byRowsOf: use) : checks
    } else if !bodies.isEmpty, bodies.count <= Limits.dispatchTargets {
      checks =
        bodies.map { body in summary(of: body, outcome).map { translate($0, of: body, to: use) } }.common ?? Checks()
    } else if let test = stringTests.established(byLibraryTest: use, outcome) {
      checks = test
    } else if isOpaquePredicate(use), outcome != .isPresent, outcome != .isNil {
      for argument in program.arguments(of: use) {
        checks = checks.union(subjects.establishing(.opaquelyChecked, about: argument))
      }
    }
    guard succeeds else { return checks }
    if asksUser(use, bodies: bodies) { checks.facts[.ambient, default: []].insert(.userConfirmed) }
    // A check that returns a Boolean has not passed just because it did not throw.
    let reportsByResult: Bool =
      outcome != .isTrue && (program.name(of: use).hasPrefix("is") || program.name(of: use).hasPrefix("Sec"))
    if !reportsByResult { checks = checks.union(established(byRowsOf: use)) }
    // In `try parse(x).name` and `parse(x)?.name`, the inner call succeeded too.
    guard instruction.form == .member, [.call, .read].contains(program[instruction.base].operation) else {
      return checks
    }
    return checks.union(established(by: instruction.base, outcome == .returns ? .returns : .isPresent) ?? Checks())
  }

  /// Whether a call waits for the user's answer: it resumes a continuation from an alert, or is only known by a name
  /// that says so.
  private func asksUser(_ call: Value, bodies: [FunctionID]) -> Bool {
    guard program[call].operation == .call else { return false }
    guard let body = bodies.first else {
      return apis.transfers(of: call).isEmpty && program.words(of: call).hasWord(in: Vocabulary.asking)
    }
    let (resume, action): (Symbol, Symbol) = (program.symbol("resume"), program.symbol("UIAlertAction"))
    return action.exists
      && [resume, action].allSatisfy { name in program[body].body.contains { program[$0].name == name } }
  }

  /// A callee's checks in terms of what one use passes.
  private func translate(_ checks: Checks, of function: FunctionID, to use: Value) -> Checks {
    var result = Checks()
    for (subject, facts) in checks.facts {
      if let input = subjects.input(for: subject.root, of: function, at: use) {
        result = result.union(subjects.establishing(facts, about: input, along: subject.path))
      } else if !subject.root.exists || program[function].kind == .closure {
        result.facts[subject, default: []].formUnion(facts)
      }
    }
    return result
  }

  /// Whether a call's code is out of sight, and it is no API that the catalog or its receiver's type explains.
  private func isOpaquePredicate(_ use: Value) -> Bool {
    guard program[use].operation == .call, apis.transfers(of: use).isEmpty else { return false }
    let resolution: Resolution = resolver.resolve(use)
    guard resolution.type == nil, apis.matches(program.catalog.sinks, use).isEmpty else { return false }
    return resolution.receiver?.externalName.map { !program.catalog.typeNames.contains($0) } ?? true
  }
}
