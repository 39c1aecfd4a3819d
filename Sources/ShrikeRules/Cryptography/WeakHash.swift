import Foundation
import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeModel
import ShrikeProject
import ShrikeSemantics

/// Reports MD5 and SHA-1, unless their use plainly has nothing to do with security.
struct WeakHash: Rule {
  private static let securing: Set<String> = Set(
    words:
      "password passcode pin sign signed signature signer auth authenticate verify verifier integrity secret token authentic"
  )
  private static let harmless: Set<String> = Set(
    words: """
      cache cached caching file filename thumbnail thumbnails etag id identifier unique gravatar avatar color colour bucket dedupe duplicate
      path folder disk favicon image websocket changed primary dedup deduplicate deduplicated distinct
      """)

  private static let breachLookups: Set<String> = Set(words: "pwned hibp breach breached audit")

  let id: RuleID = "weak-hash"

  func check(_ flow: Flow, report: Reporter) {
    let digests: [Sink] = digests(in: flow)
    let secrets: FlowGraph = flow.graph(flow.secretSearch(Sensitivity.Category.credentials))
    // Looking a password up in a list of breaches takes SHA-1 by protocol.
    for sink in digests where !flow.surroundingWords(of: sink.use).contains(where: Self.breachLookups.contains) {
      let name: String =
        flow.program.resolve(sink.use).receiver?.externalName.flatMap { $0.hasPrefix("Insecure") ? $0 : nil }
        ?? flow.program.name(of: sink.use)
      if let leak = Leak(sink.values.lazy.compactMap { secrets.origin(of: $0) }.first) {
        report.at(sink.use, from: leak.origin, Verdict("\(leak.phrase) and is hashed with '\(name)', which is broken"))
        continue
      }
      let fed: [Detection.Step] = flow.trace(ofCalls: sink.options.filter { $0 != sink.use })
      let purposes: [[String]] = purposes(of: sink.use, in: flow)
      if purposes.contains(where: {
        $0.contains("integrity")
          || ($0.contains(where: Self.securing.contains) && !$0.contains(where: Self.harmless.contains))
      }) {
        report.at(
          sink.use, steps: fed,
          Verdict("'\(name)' is broken, and the code around it is about security", confidence: .medium))
      } else if !purposes.contains(where: { $0.contains(where: Self.harmless.contains) }) {
        let isUnused: Bool =
          flow.program.product.kind != .loose
          && flow.program.uses(of: flow.program.outermostFunction(of: sink.use)).isEmpty
        report.at(
          sink.use, steps: fed,
          Verdict(
            "'\(name)' is broken; replace it if anything here relies on it for security", severity: .low,
            confidence: isUnused ? .low : .medium))
      }
    }
    for sink in flow.sinks(.signatureAlgorithm) {
      for supply in flow.supplies(
        of: sink, constant: { $0.constant.map { $0.ends(inAnyCase: "sha1") || $0.ends(inAnyCase: "md5") } == true })
      {
        report.at(supply, Verdict("this signature rests on a broken hash, so it can be forged"))
      }
    }
  }

  /// One sink for each digest. A hasher that is fed in steps is reported where it is made, with all its input.
  private func digests(in flow: Flow) -> [Sink] {
    let program: Program = flow.program
    return Dictionary(grouping: flow.sinks(.weakDigest)) { sink -> Value in
      guard program.name(of: sink.use).lowercased().hasSuffix("update") else { return sink.use }
      let starts: [Value] = program[program.outermostFunction(of: sink.use)].body.filter { start in
        program[start].operation == .call
          && ["MD5", "SHA1", "CC_MD5_Init", "CC_SHA1_Init"].contains(program.name(of: start))
      }
      return starts.last { $0 < sink.use } ?? sink.use
    }.sorted { $0.key < $1.key }.map {
      Sink(use: $0.key, values: $0.value.flatMap(\.values), options: $0.value.map(\.use))
    }
  }

  /// The words around each use of a digest: where it is made or, if that says nothing, around each caller.
  private func purposes(of use: Value, in flow: Flow, depth: Int = 0) -> [[String]] {
    let program: Program = flow.program
    let function: FunctionID = program.outermostFunction(of: use)
    let results: [Value] = program[function].body.filter {
      $0 > use && program[$0].name.exists && [.bind, .write].contains(program[$0].operation)
    }
    let inputs: [String] =
      (program.arguments(of: use)
      + ([use] + flow.consumers(of: use).filter { program[$0].operation.usesName }).compactMap(program.receiver)).map(
        flow.nameOfReference)
    let words: [String] =
      flow.surroundingWords(of: use) + (results.prefix(3).map(program.name) + inputs).flatMap(\.words)
    let callers: [Value] = program.uses(of: function)
    let isTelling: Bool = words.contains { Self.securing.contains($0) || Self.harmless.contains($0) }
    return isTelling || callers.isEmpty || depth == 3
      ? [words] : callers.prefix(32).flatMap { purposes(of: $0, in: flow, depth: depth + 1) }
  }
}
