import Foundation
import ShrikeIR

/// Finds the OAuth authorization requests that the app builds itself.
final class AuthorizationAddresses: AnalysisPart {
  private static let key: String = "response_type"

  func unprotected() -> [AuthorizationRequest] {
    // `.init(name:value:)` does not say that it makes a query item.
    let untyped: [Sink] = mentions.literals(of: Self.key).flatMap(program.users).compactMap { call in
      sinks.isSink(call, of: .queryItem)
        ? nil : program.argument("value", of: call).map { Sink(use: call, values: [$0]) }
    }
    let parameters: [Sink] = sinks.all(.queryItem, under: Self.key) + sinks.entries(under: Self.key) + untyped
    let listed: [(use: Value, types: [String])] = parameters.map { ($0.values[0], constants.names(of: $0.values)) }
    let written: [(use: Value, types: [String])] = mentions.literals(containing: "response_type=").map { literal in
      let address: Value = program.users(of: literal).first { program[$0].operation == .template } ?? literal
      let rest: String = folding.text(of: address).pattern.components(separatedBy: Self.key + "=").last ?? ""
      return (literal, [String(rest.prefix { $0 != "&" })])
    }
    return (listed + written).compactMap { request(at: $0.use, askingFor: $0.types.flatMap(\.writtenWords)) }
  }

  private func request(at use: Value, askingFor types: [String]) -> AuthorizationRequest? {
    let function: FunctionID = program.outermostFunction(of: use)
    let texts: [String] = texts(in: [function])
    guard texts.contains(where: { $0.has("client_id") || $0.has("redirect_uri") }) else { return nil }
    // `id_token` names no access token.
    if types.count(where: { $0 == "token" }) > types.count(where: { $0 == "id" }) {
      return AuthorizationRequest(isImplicit: true, site: sites.at(use))
    }
    let family: [FunctionID] = typeNames.nominal(of: program[function].owner).map(hierarchy.functions(of:)) ?? []
    let helpers: [FunctionID] = program[function].body.flatMap(callGraph.callees)
    guard types.contains("code"),
      !(texts + self.texts(in: family + helpers)).contains(where: { $0.has("code_challenge") })
    else { return nil }
    let sendsState: Bool = texts.contains { $0 == "state" || $0.has("state=") }
    return AuthorizationRequest(
      isImplicit: false, site: sites.at(use).assuming(sendsState && comparesState() ? [.codeStolen] : []))
  }

  private func texts(in functions: [FunctionID]) -> [String] {
    functions.flatMap { program[$0].body }.filter { [.literal, .read].contains(program[$0].operation) }.map {
      folding.text(of: $0).pattern
    }
  }

  private func comparesState() -> Bool {
    mentions.occurrences(of: ["==", "!="]).contains { comparison in
      let sides: [Value] = program.arguments(of: comparison)
      return sides.allSatisfy {
        program[$0].operation != .literal && program[$0].form != .leadingDot && !traits.isPlain(inference.type(of: $0))
      }
        && sides.contains {
          mentions.nameOfReference($0).words.last == "state" || program.arguments(of: $0).map(program.name) == ["state"]
        }
    }
  }
}
