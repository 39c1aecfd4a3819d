import ShrikeIR
import ShrikeModel

/// Finds where the app decides to trust a server's certificate.
final class ServerTrust: AnalysisPart {
  func unvettedDecisions() -> [TrustDecision] {
    let handlers: [FunctionID] =
      sinks.all(.trustCallback).flatMap { callGraph.handlers(passedTo: $0.use) }
      + methods(named: "evaluateTrust", of: "CertificatePinning")
    return sinks.all(.serverTrust).compactMap { unvettedDecision(at: $0) ?? excusedFailure(at: $0) }
      + handlers.flatMap(acceptances) + emptyEvaluators()
  }

  /// The uses of libraries' switches that turn validation off.
  func switchesTurnedOff() -> [Sink] {
    let disabling: [Sink] = sinks.all(.trustDisabled).filter { sink in
      let isSetting: Bool = program.isWrite(sink.use) || !program[sink.use].operands.isEmpty
      let isMerelyMatched: Bool = program.users(of: sink.use).contains { program[$0].operation == .operatorCall }
      if program.name(of: sink.use) == "trustedHosts" {
        return sink.values.contains { program[$0].operation == .array && !program[$0].operands.isEmpty }
      }
      return !isMerelyMatched
        && (!isSetting || constants.names(of: sink.values).contains { $0 == "true" || $0 == "none" })
    }
    let unchecked: [Sink] = sinks.all(.trustChecked).filter { sink in
      sink.values.contains { ["false", "nil"].contains(program.name(of: $0)) && program[$0].operation == .literal }
    }
    // A listener's peers are clients, which mostly have no certificate.
    let listening = Set<Int>(mentions.occurrences(of: ["NWListener", "NetworkListener"]).map(program.file(of:)))
    return (disabling + unchecked).filter {
      !program.words(of: $0.use).hasWord(in: ["peer"]) || !listening.contains(program.file(of: $0.use))
    }
  }

  private func unvettedDecision(at credential: Sink) -> TrustDecision? {
    let uses: [Value] = defUse.finalConsumers(of: credential.use).filter { use in
      program[use].operation != .isPresent
        && !program.arguments(of: use).contains { PlatformNames.declinedChallenges.contains(program.name(of: $0)) }
    }
    guard let use = uses.first(where: { !isVetted($0) && !feasibility.isRuledOut($0) }), !isVetted(credential.use)
    else { return nil }
    // What a closure returns is used by the call that takes the closure, which may be far from the fault.
    let isBeside: Bool =
      program.function(of: use) == program.function(of: credential.use)
      || !program[program.function(of: credential.use)].creation.exists
    let site: Site = sites.at(
      isBeside ? use : credential.use, steps: traces.trace(ofCalls: [isBeside ? credential.use : use]))
    return TrustDecision(
      site: site.caused(by: sites.function(around: credential.use, spansRules: true)), isOptIn: isOptIn(use))
  }

  /// An evaluation cannot fail once the trust's own failures are set as its exceptions.
  private func excusedFailure(at credential: Sink) -> TrustDecision? {
    let excuse: Value? = mentions.occurrences(of: ["SecTrustSetExceptions"]).first { call in
      call < credential.use && program.function(of: call) == program.function(of: credential.use) && !isVetted(call)
        && program.arguments(of: call).last.map(program.definition).map(program.name) == "SecTrustCopyExceptions"
    }
    guard let excuse,
      !control.conditions(controlling: credential.use).contains(where: {
        slices.names(in: $0.condition).contains { $0.hasPrefix("SecCertificateCopy") || $0.hasPrefix("SecKeyCopy") }
      })
    else { return nil }
    let step: Detection.Step = traces.step(at: excuse, "every failure is allowed here")
    return TrustDecision(site: sites.at(credential.use, steps: [step]), isOptIn: isOptIn(excuse))
  }

  /// Whether an instruction only runs under a setting by which the user accepts any certificate.
  private func isOptIn(_ use: Value) -> Bool {
    control.conditions(controlling: use).flatMap { control.terms(of: $0.condition) }.map(program.name).contains {
      $0.hasWord(in: CryptographyWords.permitting) && $0.hasWord(in: CryptographyWords.certificates)
    }
  }

  /// The places where a verify block or a pinner answers yes without having looked.
  private func acceptances(by handler: FunctionID) -> [TrustDecision] {
    let completions: [Value] = program.parameters(of: handler).suffix(1).flatMap { defUse.consumers(of: $0.value) }
      .filter { call in
        guard program[call].form == .plain, let answer = program.arguments(of: call).first else { return false }
        return folding.text(of: answer).whole == "true" || program.name(of: answer) == "success"
      }
    let returns: [Value] = program.exits(of: handler).filter {
      program[$0].base.ifExists.map { program[$0].form == .boolean && program.name(of: $0) == "true" } == true
    }
    return (completions + returns).filter { !isVetted($0) }.map { TrustDecision(site: sites.at($0)) }
  }

  /// Alamofire's evaluators refuse by throwing, so one that does nothing but log accepts everything.
  private func emptyEvaluators() -> [TrustDecision] {
    methods(named: "evaluate", of: "ServerTrustEvaluating").filter { method in
      !callGraph.constructions(of: program[method].owner).isEmpty
        && program[method].body.allSatisfy { !program[$0].operation.usesName || sinks.isSink($0, of: .log) }
    }.compactMap { program.parameters(of: $0).first }.map { TrustDecision(site: sites.at($0.value)) }
  }

  private func methods(named name: String, of library: String) -> [FunctionID] {
    hierarchy.functions(named: name).filter { hierarchy.type(typeNames.selfType(in: program[$0].owner), isA: library) }
  }

  /// Whether an instruction only runs after an evaluation, a look at the certificate or the user's consent, here or in
  /// every caller.
  private func isVetted(_ use: Value, depth: Int = 0) -> Bool {
    if guards.ambientFacts(at: use).contains(.trustEvaluated) || reach.isBehindConfirmation(use) { return true }
    let tests: [Value] = control.conditions(controlling: use).map(\.condition).filter {
      program[$0].operation != .isPresent
    }
    if tests.contains(where: { inspectsCertificate($0) }) { return true }
    let callers: [Value] = callGraph.uses(of: program.outermostFunction(of: use))
    return depth < 2 && !callers.isEmpty && callers.allSatisfy { isVetted($0, depth: depth + 1) }
  }

  /// Whether an evaluation decides one of a helper's ways out. Its other ways are then exceptions that the user made.
  private func acceptsAfterEvaluation(_ helper: FunctionID) -> Bool {
    let helpers: [FunctionID] = [helper] + program.body(of: helper).flatMap(callGraph.callees)
    return helpers.flatMap(program.exits).contains { guards.ambientFacts(at: $0).contains(.trustEvaluated) }
  }

  /// Whether a test depends on the server's certificate or key, or hands the trust to code that is out of sight.
  private func inspectsCertificate(_ test: Value) -> Bool {
    let readsCertificate: (Value) -> Bool = { [self] use in
      let name: String = program.name(of: use)
      return name.hasPrefix("SecCertificateCopy") || name.hasPrefix("SecKeyCopy")
        || (name.hasPrefix("SecTrustCopy") && name.hasSuffix("Key"))
    }
    return slices.slice(of: test).contains { part in
      guard program[part].operation == .call, program[part].form != .leadingDot,
        !program.name(of: part).hasPrefix("Sec") || readsCertificate(part)
      else { return false }
      if readsCertificate(part)
        || reach.firstReached(from: callGraph.callees(of: part), depth: Limits.nearCalls, where: readsCertificate)
          != nil
      {
        return true
      }
      if callGraph.callees(of: part).contains(where: { acceptsAfterEvaluation($0) }) { return true }
      let takesTrust: Bool = program.arguments(of: part).contains {
        mentions.nameOfReference($0).hasWord(in: ["trust"])
      }
      return takesTrust && callGraph.callees(of: part).isEmpty && resolver.resolve(part).type == nil
    }
  }
}
