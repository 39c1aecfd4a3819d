import Foundation
import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeModel
import ShrikeProject
import ShrikeSemantics

/// Reports stored access tokens that are sent by a product that never checks their expiry or renews them.
struct TokenExpiryUnchecked: Rule {
  private static let renewing: Set<String> = Set(
    words: "refresh renew reissue reauthenticate reauthorize reauth relogin")
  private static let tokenNouns: Set<String> = Set(
    words: "token tokens auth session credential credentials access jwt oauth")
  private static let expiry: Set<String> = Set(
    words: "exp expiry expires expired expiration expiring until deadline lifetime ttl")
  private static let recovering: Set<String> = renewing.union(
    Set(words: "login logout sign signin signout authenticate authorize retry"))

  let id: RuleID = "token-expiry-unchecked"

  func check(_ flow: Flow, report: Reporter) {
    let product: Product = flow.program.product
    let headers: [Sink] = authorizationHeaders(in: flow)
    guard product.kind != .library, flow.program.isWhole, !headers.isEmpty, !handlesExpiry(flow) else { return }
    let tokens: FlowGraph = flow.graph(flow.secretSearch([.token]))
    for header in headers {
      guard let value = header.values.first, let origin = tokens.origin(of: value), let leak = Leak(origin),
        isStored(value, in: flow)
      else { continue }
      let message: String =
        "'\(leak.name)' is sent here, and nothing in the app checks when it expires or renews it after a 401"
      report.at(header.use, from: origin, Verdict(message, confidence: product.kind == .loose ? .medium : .high))
    }
  }

  private func authorizationHeaders(in flow: Flow) -> [Sink] {
    let isAuthorization: (String) -> Bool = { $0.lowercased() == "authorization" }
    return flow.sinks(.header).filter {
      $0.key.map { flow.program.keyName(of: $0).map(isAuthorization) == true } ?? true
    } + flow.entries(under: isAuthorization)
  }

  /// A constant, a key from the bundle, a token straight from its reply and a Basic login have no lifetime to check.
  private func isStored(_ header: Value, in flow: Flow) -> Bool {
    let text: ConstantText = flow.program.constantText(of: header)
    let names: [String] = flow.mentions(in: header)
    let isShipped: Bool =
      names.contains { ["Bundle", "ProcessInfo"].contains($0) }
      && !names.contains { $0.hasWord(in: ["keychain", "defaults"]) }
    let isJustIssued: Bool = flow.ingredients(of: header).prefix(24).contains {
      flow.program.function(of: $0) == flow.program.function(of: header) && flow.program[$0].operation == .call
        && flow.tier(of: $0) == .server
    }
    return text.whole == nil && !isShipped && !isJustIssued && !names.contains { $0.hasPrefix("Basic ") }
      && !names.prefix(8).contains { flow.words.judge(name: $0)?.category == .apiKey }
  }

  private func handlesExpiry(_ flow: Flow) -> Bool {
    !flow.sinks(.tokenRenewal).isEmpty || !flow.program.variables(named: flow.program.symbol("requiresRefresh")).isEmpty
      || renewsTokens(flow) || comparesExpiry(flow) || recoversFromRefusal(flow)
  }

  /// Whether something that is named for renewal is really called, or a refresh grant is sent.
  private func renewsTokens(_ flow: Flow) -> Bool {
    let program: Program = flow.program
    let named: [Value] = flow.occurrences { words in
      words.first.map(Self.renewing.contains) == true
        && (words.contains(where: Self.tokenNouns.contains) || words[0].hasPrefix("reauth"))
    }
    let isUsed: (Value) -> Bool = {
      program[program.outermostFunction(of: $0)].kind != .function
        || isCalled(program.outermostFunction(of: $0), in: flow)
    }
    let grants: [Sink] = flow.entries { $0 == "grant_type" }.filter {
      program.constantText(of: $0.values[0]).whole == "refresh_token"
    }
    return named.contains { program[$0].operation == .call && program.resolve($0).type == nil }
      || (grants.map(\.use) + flow.literals { $0.contains("grant_type=refresh_token") }).contains(where: isUsed)
  }

  /// A function with no caller in sight may still be a library's hook, such as an interceptor's `retry`.
  private func isCalled(_ function: FunctionID, in flow: Flow) -> Bool {
    !flow.program.uses(of: function).isEmpty
      || !flow.program.text(flow.program[function].name).hasWord(in: Self.renewing)
  }

  private func comparesExpiry(_ flow: Flow) -> Bool {
    let program: Program = flow.program
    let mentions: [Value] =
      flow.occurrences { $0.contains(where: Self.expiry.contains) }
      + flow.literals { $0.utf8.count < 20 && $0.hasPrefix("exp") }
    let suspects: Set<FunctionID> = Set(mentions.map(program.outermostFunction))
    return flow.occurrences(of: ["<", ">", "<=", ">=", "compare"]).contains { comparison in
      let operands: [Value] = program.arguments(of: comparison) + (program[comparison].base.ifExists.map { [$0] } ?? [])
      guard !operands.contains(where: { program.name(of: $0) == "count" }) else { return false }
      return suspects.contains(program.outermostFunction(of: comparison)) && concernsTokens(comparison, in: flow)
        && !flow.onlyPicksLook(comparison)
        && operands.flatMap { flow.ingredients(of: $0).prefix(6) }.contains {
          program.name(of: $0).hasWord(in: Self.expiry)
        }
    }
      || flow.occurrences(where: { $0.contains("expired") }).contains { use in
        program[use].operation.usesName && program[use].form == .member && !program.resolve(use).isProject
      }
  }

  /// Whether the code around an expiry is about tokens, and not a cache, a card or a trial.
  private func concernsTokens(_ use: Value, in flow: Flow) -> Bool {
    let program: Program = flow.program
    let owner: DeclarationID = program[program.outermostFunction(of: use)].owner
    let nearby: [String] =
      program[program.outermostFunction(of: use)].body.map(program.name)
      + (owner.exists ? program.fields(of: owner).map { program.text(program[$0].name) } : [])
    return flow.surroundingWords(of: use).contains(where: Self.tokenNouns.contains)
      || nearby.contains { $0.hasWord(in: Self.tokenNouns) && !$0.hasPrefix("URLSession") }
  }

  /// Whether a refused request leads to a new login or a retry.
  private func recoversFromRefusal(_ flow: Flow) -> Bool {
    let program: Program = flow.program
    return flow.occurrences(of: ["==", "!="]).contains { comparison in
      let sides: [String] = program.arguments(of: comparison).map {
        program.constantText(of: $0).whole ?? program.name(of: $0)
      }
      guard sides.contains(where: { ["401", "419", "498", "440", "unauthorized"].contains($0) }) else { return false }
      return flow.instructions(controlledBy: comparison, holds: program.name(of: comparison) == "==").contains { use in
        program[use].operation.usesName && program.name(of: use).hasWord(in: Self.recovering)
          && program.name(of: use) != "doNotRetry"
      }
    }
  }
}
