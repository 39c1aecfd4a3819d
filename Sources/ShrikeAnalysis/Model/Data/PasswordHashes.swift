import ShrikeIR
import ShrikeModel

/// Finds the passwords that go through one fast hash, whose digest the app then keeps or compares.
final class PasswordHashes: AnalysisPart {
  private static let stores: [SinkKind] = [
    .preferences, .keychainItem, .keychainValue, .fileContents, .databaseValue, .databaseRecord,
  ]
  private static let stretchers: [SinkKind] = [.cryptoKey, .cryptoPassword, .keyMaterial]

  private lazy var passwords: FlowGraph = analyses.graph(dataClasses.secretSearch([.password]))

  func fast() -> [NamedSite] {
    sinks.all(.fastDigest, .weakDigest).filter { !isRepeated($0.use) }.flatMap { digest in
      wrappers.hits(at: digest.use) { chain in
        Leak(passwords.origin(ofAny: digest.values, under: chain)).flatMap { $0.assumptions.doubt < 2 ? $0 : nil }
      }.compactMap { hit in
        let uses: [Value] = uses(ofDigest: hit.sink, leavingThrough: hit.calls)
        guard let kept = uses.first(where: isKeptOrCompared), !uses.contains(where: isSentOrStretched) else {
          return nil
        }
        var site: Site = sites.at(hit, from: hit.evidence.origin).caused(
          by: sites.statement(of: hit.sink, spansRules: true))
        site.trace.append(
          traces.step(
            at: kept,
            program[kept].operation == .operatorCall ? "the digest is compared here" : "the digest is kept here"))
        return NamedSite(site: site, name: hit.evidence.subject(words))
      }
    }
  }

  /// A hash in a loop is the app's own stretching.
  private func isRepeated(_ digest: Value) -> Bool {
    program[program.outermostFunction(of: digest)].body.contains { loop in
      program[loop].operation == .phi && program.arguments(of: loop).contains { $0.exists && $0 > digest }
        && loop < digest
        && defUse.dependents(of: loop).contains(digest)
    }
  }

  /// What is done with a digest, in its function and in the callers that it is returned to.
  private func uses(ofDigest digest: Value, leavingThrough calls: [Value], depth: Int = 0) -> [Value] {
    let function: FunctionID = program.outermostFunction(of: digest)
    // CommonCrypto fills a buffer, which is then the function's result.
    let fillsBuffer: Bool = program.name(of: digest).hasPrefix("CC_")
    let uses: [Value] = defUse.dependents(of: digest)
    guard depth < Limits.wrapperDepth, program[function].resultType.exists,
      inference.resultType(of: function).externalName != "Bool",
      fillsBuffer || uses.contains(where: program.exits(of: function).contains)
    else { return uses }
    let callers: [Value] =
      calls.isEmpty ? Array(callGraph.uses(of: function).prefix(Limits.dispatchTargets)) : [calls[0]]
    return uses
      + callers.flatMap { self.uses(ofDigest: $0, leavingThrough: Array(calls.dropFirst()), depth: depth + 1) }
  }

  private func isKeptOrCompared(_ use: Value) -> Bool {
    if program[use].operation == .operatorCall {
      return ["==", "!="].contains(program.name(of: use))
        && program.arguments(of: use).allSatisfy {
          program[$0].form != .null && !traits.isPlain(inference.type(of: $0))
        }
    }
    if program[use].operation == .write {
      let variables: [VariableID] = resolver.resolve(use).variables
      if variables.contains(where: {
        program.text(program[$0].wrapper) == "AppStorage"
          || program[$0].owner.exists && databases.savedFields(of: program[$0].owner).contains($0)
      }) {
        return true
      }
    }
    return leads(use, to: Self.stores, depth: Limits.nearCalls)
  }

  private func isSentOrStretched(_ use: Value) -> Bool {
    leads(use, to: [.request, .header, .queryItem], depth: Limits.callDepth)
      || leads(use, to: Self.stretchers, depth: 0)
      || program.name(of: use) == "httpBody"
  }

  private func leads(_ use: Value, to kinds: [SinkKind], depth: Int) -> Bool {
    let isWanted: (Value) -> Bool = { self.sinks.kinds(of: $0).contains(where: kinds.contains) }
    guard program[use].operation.usesName else { return false }
    return isWanted(use)
      || (depth > 0 && reach.firstReached(from: callGraph.callees(of: use), depth: depth, where: isWanted) != nil)
  }
}
