import ShrikeIR
import ShrikeModel

/// Finds the functions that accept a JWT, and what each of them checks.
final class JWTValidators: AnalysisPart {
  private struct Candidate {
    let function: FunctionID
    /// The calls that lead to the decoding.
    let way: [Value]
    let unchecked: [JWTValidator.Claim]
  }

  private lazy var claims: CheckedClaims = CheckedClaims(analyses)

  func incomplete() -> [JWTValidator] {
    guard !jwts.all.isEmpty || !claims.payloadChecks.isEmpty else { return [] }
    let candidates: [Candidate] = program.code.functions.ids.filter(isValidator).compactMap(candidate)
    let functions = Set<FunctionID>(candidates.map(\.function))
    return candidates.filter { candidate in
      // The innermost validator is the one to complete.
      let checksPayload: Bool = candidate.way.last.flatMap { program.argument("as", of: $0) } != nil
      return functions.isDisjoint(
        with: candidate.way.dropLast().flatMap(callGraph.callees) + (checksPayload ? claims.payloadChecks : []))
    }.map { candidate in
      var site: Site = site(of: candidate)
      reach.walk(from: [candidate.function], depth: Limits.nearCalls) { use, _ in
        site.causes += callGraph.callees(of: use).filter(functions.contains).map { Cause(program.span(of: $0)) }
        return .enter
      }
      return JWTValidator(
        name: program.text(program[candidate.function].name), unchecked: candidate.unchecked, site: site)
    }
  }

  func acceptancesOfNoAlgorithm() -> [Site] {
    guard !jwts.all.isEmpty || program.symbol("alg").exists else { return [] }
    let unchecked: [Value] = sinks.all(.jwtVerifying).map(\.use).filter { !jwts.verifiesSignature($0) }
    return
      (unchecked + sinks.all(.jwtUnsigned).map(\.use) + mentions.occurrences(of: ["=="]).filter(acceptsNoAlgorithm)).map
    { use in
      sites.at(
        use,
        steps: [
          Detection.Step(span: program.span(of: program.outermostFunction(of: use)), note: "the token is judged here")
        ])
    }
  }

  private func acceptsNoAlgorithm(_ comparison: Value) -> Bool {
    let sides: [Value] = program.arguments(of: comparison)
    guard sides.contains(where: { folding.text(of: $0).whole?.lowercased() == "none" }),
      (sides.flatMap { slices.names(in: $0).prefix(Limits.nearSlice) }
        + (sides.contains { program[$0].form == .string } ? mentions.surroundingWords(of: comparison) : []))
        .contains(where: {
          $0 == "alg" || $0 == "algorithm"
        })
    else { return false }
    let arm: [Value] = control.instructions(controlledBy: comparison, holds: true)
    if arm.isEmpty { return skipsSignature(comparison) }
    return arm.contains { exit in
      program[exit].operation == .exit && program[exit].base.exists
        && !["false", "nil"].contains(program.name(of: program[exit].base))
        // A token with no signature is fine for a caller that gave no key.
        && !control.conditions(controlling: exit).contains {
          program[$0.condition].operation == .isPresent && !$0.holds
        }
    }
  }

  /// Whether an arm that does nothing stands beside one that checks the signature, as `case "none": break` does.
  private func skipsSignature(_ comparison: Value) -> Bool {
    let subject: Value = program.arguments(of: comparison)[0]
    return program.users(of: subject).filter(control.isBranchedOn).contains { test in
      control.instructions(controlledBy: test, holds: true).contains {
        PlatformNames.signatureChecks.contains(program.name(of: $0))
      }
    }
  }

  private func candidate(_ function: FunctionID) -> Candidate? {
    let isPayloadCheck: Bool = claims.payloadChecks.contains(function)
    guard
      let way = isPayloadCheck
        ? [] : reach.firstReached(from: [function], depth: Limits.nearCalls, where: jwts.all.contains),
      let unchecked = claims.unchecked(by: function), !unchecked.isEmpty
    else { return nil }
    let callers: [FunctionID] = callGraph.uses(of: function).map(program.outermostFunction)
    // A payload's own check is judged with the functions that verify a token, where there are any.
    let partners: [FunctionID] =
      callers + (isPayloadCheck ? sinks.all(.jwtVerifying).map { program.outermostFunction(of: $0.use) } : [])
    guard !partners.contains(where: { claims.unchecked(by: $0)?.isEmpty == true }) else { return nil }
    // A test of the expiry alone, of the app's own token or before a renewal, only asks whether to sign in again.
    let asksAboutSession: Bool =
      program[function].kind == .function && !isPayloadCheck && program[function].parameters.isEmpty
      || layersAbove(function).contains(where: renews)
    return unchecked == [.issuer, .audience] && asksAboutSession
      ? nil : Candidate(function: function, way: way, unchecked: unchecked)
  }

  private func site(of candidate: Candidate) -> Site {
    let span: Span = program.span(of: candidate.function)
    let verifier: [Value] = candidate.way.isEmpty ? Array(sinks.all(.jwtVerifying).map(\.use).prefix(1)) : []
    let arrival: [Detection.Step] = verifier.map {
      Detection.Step(span: program.span(of: program.outermostFunction(of: $0)), note: "a token arrives here")
    }
    let steps: [Detection.Step] =
      arrival + traces.trace(ofCalls: verifier) + [Detection.Step(span: span, note: "the token is judged here")]
      + traces.trace(ofCalls: candidate.way)
      + program.exits(of: candidate.function).suffix(1).map { traces.step(at: $0, "the token is accepted here") }
    return sites.at(declaration: span, named: program.title(of: candidate.function), steps: steps)
      .assuming(liveness.isLive(candidate.function) ? [] : [.notReached]).caused(by: Cause(span))
  }

  private func isValidator(_ function: FunctionID) -> Bool {
    let record: Function = program[function]
    guard [.function, .getter, .initializer].contains(record.kind) else { return false }
    let words: [String] = program.text(
      record.kind == .initializer && record.owner.exists ? program[record.owner].name : record.name
    ).words
    return words.contains(where: TokenWords.accepting.contains) && !words.contains(where: TokenWords.partial.contains)
  }

  /// A function and those that reach it through a few helpers.
  private func layersAbove(_ function: FunctionID) -> [FunctionID] {
    sequence(first: [function]) { [self] layer in layer.flatMap(callGraph.uses(of:)).map(program.outermostFunction) }
      .prefix(Limits.nearCalls).flatMap { $0 }
  }

  /// Whether a function asks for a new token, which makes an expiry test in or under it a helper for that.
  private func renews(_ function: FunctionID) -> Bool {
    program.words(program[function].name).hasWord(in: TokenWords.renewing)
      || program[function].body.contains {
        program[$0].operation == .call && program.words(of: $0).hasWord(in: TokenWords.renewing)
      }
  }
}
