import Foundation
import ShrikeIR

/// Finds where JWTs are taken apart, and where their signatures are checked.
final class JWTDecodings: AnalysisPart {
  /// The decodings: by a library, or by splitting at dots on the way to Base64.
  private(set) lazy var all: Set<Value> = Set(
    sinks.all(.jwtDecoding, .jwtVerifying).map(\.use)
      + mentions.occurrences(of: ["split", "components", "componentsSeparatedByString"]).filter(splitsToken))

  /// Whether a library call decodes a JWT and checks its signature.
  func verifiesSignature(_ use: Value) -> Bool {
    let verifier: Value? = program.argument("verifier", of: use) ?? program.argument("using", of: use)
    return sinks.isSink(use, of: .jwtVerifying)
      && verifier.map { program.name(of: program.definition(of: $0)) } != "none"
  }

  private func splitsToken(_ call: Value) -> Bool {
    guard program[call].operation == .call, program.arguments(of: call).first.map({ folding.text(of: $0).whole }) == "."
    else { return false }
    let function: FunctionID = program.outermostFunction(of: call)
    let names: [String] =
      mentions.surroundingWords(of: call)
      + program[function].body.filter { program[$0].operation != .literal }.flatMap { program.words(of: $0) }
    return names.contains(where: TokenWords.jwtParts.contains)
      && reach.firstReached(from: [function], depth: 2) { use in
        program.name(of: use).lowercased().contains("base64")
          || program.operands(of: use).contains { program.text($0.label).hasPrefix("base64") }
      } != nil
  }
}
