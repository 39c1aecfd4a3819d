import Foundation
import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeSemantics

extension Flow {
  /// The places where a JWT is taken apart: by a library, or by splitting at dots on the way to Base64.
  func jwtDecodings() -> [Value] {
    let splits: [Value] = occurrences(of: ["split", "components", "componentsSeparatedByString"]).filter { split in
      guard isSplitAtDots(split) else { return false }
      let names: [String] =
        surroundingWords(of: split)
        + program[program.outermostFunction(of: split)].body.filter { program[$0].operation != .literal }.flatMap {
          program.name(of: $0).words
        }
      guard names.contains(where: ["jwt", "token", "payload", "claims", "segments"].contains) else { return false }
      return firstReached(from: [program.outermostFunction(of: split)], depth: 2) { use in
        program.name(of: use).lowercased().contains("base64")
          || program.operands(of: use).contains { program.text($0.label).hasPrefix("base64") }
      } != nil
    }
    return sinks(.jwtDecoding, .jwtVerifying).map(\.use) + splits
  }

  /// Whether a library call decodes a JWT and checks its signature.
  func verifiesSignature(_ use: Value) -> Bool {
    isSink(use, of: .jwtVerifying)
      && (program.argument("verifier", of: use) ?? program.argument("using", of: use)).map {
        program.name(of: program.definition(of: $0))
      } != "none"
  }

  private func isSplitAtDots(_ call: Value) -> Bool {
    program[call].operation == .call
      && program.arguments(of: call).first.map { program.constantText(of: $0).whole } == "."
  }
}
