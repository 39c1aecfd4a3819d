import Foundation
import ShrikeIR
import ShrikeProject

/// Finds the stored tokens that the app sends, and whatever renews them or checks their expiry.
final class TokenRenewal: AnalysisPart {
  func unrenewedTokens() -> [NamedSite] {
    let headers: [Sink] = secretUses.credentialHeaders()
    guard program.product.kind != .library, program.isWhole, !headers.isEmpty, !isHandled else { return [] }
    let tokens: FlowGraph = analyses.graph(dataClasses.secretSearch([.token]))
    return headers.compactMap { header in
      guard let value = header.values.first, let origin = tokens.origin(of: value), let leak = Leak(origin),
        words.judge(key: leak.name) != nil, isStored(value)
      else { return nil }
      var site: Site = sites.at(header.use, from: origin).caused(by: sites.product)
      site.assumptions.insert(.wholeApp, if: program.product.kind == .loose && site.assumptions.doubt == 0)
      return NamedSite(site: site, name: leak.name)
    }
  }

  private var isHandled: Bool {
    sinks.all(.tokenRenewal).contains { liveness.isLive($0.use) }
      || !hierarchy.variables(named: program.symbol("requiresRefresh")).isEmpty
      || renewsTokens() || comparesExpiry() || recoversFromRefusal() || retriesAfterSignIn()
  }

  /// A constant, a key from the bundle, a token straight from its reply or push, and a Basic login have no lifetime to check.
  private func isStored(_ header: Value) -> Bool {
    let text: ConstantText = folding.text(of: header)
    let names: [String] = slices.names(in: header)
    let isShipped: Bool =
      names.contains { ["Bundle", "ProcessInfo"].contains($0) }
      && !names.contains { name in ["keychain", "defaults"].contains(where: name.lowercased().contains) }
    let isJustIssued: Bool = slices.slice(of: header).prefix(2 * Limits.nearSlice).contains {
      guard program.function(of: $0) == program.function(of: header) else { return false }
      return program[$0].operation == .parameter
        ? sources.kind(ofParameter: $0) == .push : program[$0].operation == .call && sources.kind(of: $0) == .server
    }
    return text.whole == nil && !isShipped && !isJustIssued && !names.contains { $0.hasPrefix("Basic ") }
      && !names.prefix(8).contains { words.judge(name: $0)?.dataClass == .apiKey }
  }

  /// Whether something that is named for renewing a login's token is really called, or a refresh grant is sent.
  private func renewsTokens() -> Bool {
    let notLogins: Set<String> = Vocabulary.pushServices.union(["device"])
    let named: [Value] = mentions.occurrences(withAnyOf: TokenWords.renewing) { words in
      words.first.map(TokenWords.renewing.contains) == true
        && !words.hasWord(in: notLogins)
        && (words.contains(where: TokenWords.nouns.contains)
          || ["reauth", "relogin", "reissue"].contains(where: words[0].hasPrefix))
    }
    let grants: [Value] =
      sinks.entries(under: "grant_type").filter { folding.text(of: $0.values[0]).whole == "refresh_token" }.map(\.use)
      + mentions.literals(containing: "grant_type=refresh_token")
      + (mentions.literals { $0.hasSuffix("/refresh") } + sentRefreshTokens()).filter { part in
        program[program.outermostFunction(of: part)].body.contains { sinks.isSink($0, of: .request) }
      }
    return named.contains { program[$0].operation == .call && resolver.resolve($0).type == nil && liveness.isLive($0) }
      || grants.contains { liveness.isLive($0) && isCalled(program.outermostFunction(of: $0)) }
  }

  /// The dictionaries that are given a refresh token, unless that is to revoke it.
  private func sentRefreshTokens() -> [Value] {
    sinks.sensitiveEntries { $0.term == "refreshtoken" }.map(\.use).filter { entry in
      program[entry].operation == .dictionary
        && TokenWords.signingOut.union(["revoke"]).isDisjoint(with: mentions.surroundingWords(of: entry))
    }
  }

  /// A function with no caller in sight may still be a library's hook, such as an interceptor's `retry`.
  private func isCalled(_ function: FunctionID) -> Bool {
    !callGraph.uses(of: function).isEmpty || program[function].kind != .function
      || !program.words(program[function].name).hasWord(in: TokenWords.renewing)
  }

  private func comparesExpiry() -> Bool {
    let endings: Set<String> = TokenWords.expiry.union(TokenWords.deadlines)
    let expiries: [Value] =
      (mentions.occurrences(withAnyOf: endings)
      + mentions.literals { $0.utf8.count < 20 && $0.hasPrefix("exp") }).filter(liveness.isLive)
    let suspects = Set<FunctionID>(expiries.map(program.outermostFunction))
    // A helper such as `expiry.isInFuture` compares out of sight.
    let helpers: [Value] = mentions.occurrences(withAnyOf: TokenWords.timeTests).filter {
      program[$0].form == .member
    }
    return (mentions.occurrences(of: ["<", ">", "<=", ">=", "compare"]) + helpers).contains { comparison in
      guard suspects.contains(program.outermostFunction(of: comparison)) else { return false }
      let operands: [Value] = program.arguments(of: comparison) + (program[comparison].base.ifExists.map { [$0] } ?? [])
      return !operands.contains { program.name(of: $0) == "count" } && !control.onlyPicksLook(comparison)
        && operands.flatMap { slices.slice(of: $0).prefix(Limits.nearSlice / 2) }.contains {
          isExpiryOfToken($0, comparedAt: comparison)
        }
    }

      || expiries.contains { use in
        program.words(of: use).hasWord(in: ["expired"]) && program[use].operation.usesName
          && program[use].form == .member && !resolver.resolve(use).isProject
      }
  }

  /// Whether a value is an expiry that belongs to a token, and not to a cache, a card or a countdown.
  private func isExpiryOfToken(_ value: Value, comparedAt comparison: Value) -> Bool {
    let name: [String] = program.words(of: value)
    let isExpiry: Bool = name.contains(where: TokenWords.expiry.contains)
    guard isExpiry || name.contains(where: TokenWords.deadlines.contains) else { return false }
    if name.contains(where: TokenWords.nouns.contains) { return true }
    let function: FunctionID = program.outermostFunction(of: comparison)
    let holders: [DeclarationID] =
      (program[value].operation == .read ? resolver.resolve(value).variables.map { program[$0].owner } : [])
      + (isExpiry ? [program[function].owner] : [])
    let neighbours: [Symbol] =
      holders.filter(\.exists).flatMap(hierarchy.variables(of:)).map { program[$0].name }
      + (isExpiry ? program[function].body.map { program[$0].name } : [])
    return neighbours.contains {
      $0.exists && secretNames.sensitivity(ofName: $0).map { $0.dataClass == .token && $0.term != "sessionid" } == true
    }
      || (isExpiry && mentions.surroundingWords(of: comparison).contains(where: TokenWords.nouns.contains))
  }

  /// Whether a refused request leads to a new login or a retry. A refusal of the sign-in itself means a wrong password.
  private func recoversFromRefusal() -> Bool {
    mentions.occurrences(of: ["==", "!="]).contains { comparison in
      let sides: [String] = program.arguments(of: comparison).map { folding.text(of: $0).whole ?? program.name(of: $0) }
      guard sides.contains(where: TokenWords.refusals.contains), liveness.isLive(comparison) else { return false }
      let function: FunctionID = program.outermostFunction(of: comparison)
      guard !program.text(program[function].name).joiningPhrasalVerbs.contains(where: ["login", "signin"].contains)
      else { return false }
      return recovers(when: comparison, is: program.name(of: comparison) == "==")
        || (inference.resultType(of: function).externalName == "Bool"
          && callGraph.uses(of: function).contains { test in
            ([test] + defUse.consumers(of: test)).contains { recovers(when: $0, is: true) }
          })
    }
  }

  private func recovers(when test: Value, is outcome: Bool) -> Bool {
    control.instructions(controlledBy: test, holds: outcome).contains { use in
      program[use].operation.usesName
        && (isRecovery(use) || callGraph.callees(of: use).contains(program.outermostFunction(of: test))
          || reach.functions(runBy: use).contains(where: handlesExpiry))
    }
  }

  private func isRecovery(_ use: Value) -> Bool {
    program.name(of: use) != "doNotRetry"
      && program.name(of: use).joiningPhrasalVerbs.contains(
        where: TokenWords.recovering.union(TokenWords.renewing).contains)
  }

  /// Whether a step of a helper or an observer signs out, or forgets the token.
  private func endsSession(_ use: Value) -> Bool {
    let name: [String] = program.name(of: use).joiningPhrasalVerbs
    return program[use].operation == .call
      && (name.contains(where: ["logout", "signout"].contains)
        || ["remove", "delete", "clear"].contains(name.first) && name.contains(where: TokenWords.nouns.contains))
  }

  /// Whether a function signs in and then calls itself, whichever status the server refuses a token with.
  private func retriesAfterSignIn() -> Bool {
    mentions.occurrences(withAnyOf: ["login"]).contains { call in
      program[call].operation == .call && liveness.isLive(call)
        && callGraph.handlers(passedTo: call).flatMap { program[$0].body }.contains {
          program[$0].operation == .call && callGraph.callees(of: $0).contains(program.outermostFunction(of: call))
        }
    }
  }

  private func handlesExpiry(_ function: FunctionID) -> Bool {
    let name: String = program.text(program[function].name)
    return name.hasWord(in: TokenWords.expiry) && name.hasWord(in: TokenWords.nouns)
      || reach.firstReached(from: [function], depth: 1, where: endsSession) != nil
  }
}
