import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeModel
import ShrikeSemantics

/// Reports server certificates that are accepted without being evaluated or compared with a pin.
struct TLSValidationDisabled: Rule {
  private static let declining: Set<String> = [
    "performDefaultHandling", "cancelAuthenticationChallenge", "rejectProtectionSpace",
  ]

  private static let certificateWords: Set<String> = Set(words: "tls ssl untrusted invalid signed insecure")

  let id: RuleID = "tls-validation-disabled"

  func check(_ flow: Flow, report: Reporter) {
    let program: Program = flow.program
    let consequence: String = "so anyone on the network can pose as the server"
    for sink in flow.sinks(.serverTrust) {
      let uses: [Value] = flow.finalConsumers(of: sink.use).filter { use in
        program[use].operation != .isPresent
          && !program.arguments(of: use).contains { Self.declining.contains(program.name(of: $0)) }
      }
      guard let use = uses.first(where: { !isVetted($0, in: flow) }), !isVetted(sink.use, in: flow) else { continue }
      // A setting that the user turns on for their own server is still a hole, but no reason to stop a merge.
      let settings: [String] = flow.conditions(controlling: use).flatMap { flow.terms(of: $0.condition) }.map(
        program.name)
      let isOptIn: Bool = settings.contains {
        $0.hasWord(in: ["ignore", "allow", "allows", "accept", "accepts"]) && $0.hasWord(in: Self.certificateWords)
      }
      let message: String = "the server's certificate is accepted without being evaluated, \(consequence)"
      // What a closure returns is used by the call that takes the closure, which may be far from the fault.
      let isBeside: Bool =
        program.function(of: use) == program.function(of: sink.use)
        || !program[program.function(of: sink.use)].creation.exists
      report.at(
        isBeside ? use : sink.use, steps: flow.trace(ofCalls: [isBeside ? sink.use : use]),
        Verdict(message, severity: isOptIn ? .medium : nil))
    }
    for sink in flow.sinks(.trustDisabled) where !isMerelyMatched(sink.use, in: flow) {
      let isSetting: Bool = program.isWrite(sink.use) || !program[sink.use].operands.isEmpty
      guard
        !isSetting
          || sink.values.flatMap({ flow.constants(of: $0) }).contains(where: {
            $0.constant == "true" || $0.constant == "none"
          })
      else { continue }
      report.at(sink.use, Verdict("'\(program.name(of: sink.use))' turns certificate validation off, \(consequence)"))
    }
    for sink in flow.sinks(.trustChecked)
    where sink.values.contains(where: {
      ["false", "nil"].contains(program.name(of: $0)) && program[$0].operation == .literal
    }) {
      report.at(
        sink.use,
        Verdict("'\(program.name(of: sink.use))' is told not to check the server's certificate, \(consequence)"))
    }
    for block in flow.sinks(.trustCallback).flatMap({ flow.handlers(passedTo: $0.use) }) {
      for call in program.parameters(of: block).suffix(1).flatMap({ flow.consumers(of: $0.value) })
      where program[call].form == .plain {
        guard let answer = program.arguments(of: call).first, program.constantText(of: answer).whole == "true",
          !isVetted(call, in: flow)
        else { continue }
        report.at(call, Verdict("this block accepts every certificate, \(consequence)"))
      }
    }
  }

  private func isMerelyMatched(_ use: Value, in flow: Flow) -> Bool {
    flow.program.users(of: use).contains { flow.program[$0].operation == .operatorCall }
  }

  /// Whether an instruction only runs after an evaluation, a look at the certificate or the user's consent, here or in
  /// every caller.
  private func isVetted(_ use: Value, in flow: Flow, depth: Int = 0) -> Bool {
    let program: Program = flow.program
    if flow.guards.ambientFacts(at: use).contains(.trustEvaluated) || flow.isBehindConfirmation(use) { return true }
    let tests: [Value] = flow.conditions(controlling: use).map(\.condition).filter {
      program[$0].operation != .isPresent
    }
    if tests.contains(where: { inspectsCertificate($0, in: flow) }) { return true }
    let callers: [Value] = program.uses(of: program.outermostFunction(of: use))
    return depth < 2 && !callers.isEmpty && callers.allSatisfy { isVetted($0, in: flow, depth: depth + 1) }
  }

  /// Whether an evaluation decides one of a helper's ways out. Its other ways are then exceptions that the user made.
  private func acceptsAfterEvaluation(_ helper: FunctionID, in flow: Flow) -> Bool {
    let helpers: [FunctionID] = [helper] + flow.program.body(of: helper).flatMap(flow.callees)
    return helpers.flatMap(flow.program.exits).contains { flow.guards.ambientFacts(at: $0).contains(.trustEvaluated) }
  }

  /// Whether a test depends on the server's certificate or key, or hands the trust to code that is out of sight.
  private func inspectsCertificate(_ test: Value, in flow: Flow) -> Bool {
    let program: Program = flow.program
    let readsCertificate: (Value) -> Bool = { use in
      let name: String = program.name(of: use)
      return name.hasPrefix("SecCertificateCopy") || name.hasPrefix("SecKeyCopy")
        || (name.hasPrefix("SecTrustCopy") && name.hasSuffix("Key"))
    }
    return flow.ingredients(of: test).contains { part in
      guard program[part].operation == .call, program[part].form != .leadingDot,
        !program.name(of: part).hasPrefix("Sec") || readsCertificate(part)
      else { return false }
      if readsCertificate(part)
        || flow.firstReached(from: flow.callees(of: part), depth: 3, where: readsCertificate) != nil
      {
        return true
      }
      if flow.callees(of: part).contains(where: { acceptsAfterEvaluation($0, in: flow) }) { return true }
      let takesTrust: Bool = program.arguments(of: part).contains { flow.nameOfReference($0).hasWord(in: ["trust"]) }
      return takesTrust && flow.callees(of: part).isEmpty && program.resolve(part).type == nil
    }
  }
}
