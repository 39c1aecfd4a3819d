import Foundation
import ShrikeCatalog
import ShrikeFlow
import ShrikeModel
import ShrikeSemantics

/// Reports keys that are derived from a password too cheaply.
struct WeakKeyDerivation: Rule {
  /// Far below OWASP's advice for any hash, so that only plainly weak counts are reported.
  private static let fewestRounds: Int = 100_000

  let id: RuleID = "weak-key-derivation"

  func check(_ flow: Flow, report: Reporter) {
    for sink in flow.sinks(.rounds) {
      if sink.values.isEmpty {
        report.at(sink.use, Verdict("the library's default of 4,096 rounds makes guessing the password cheap"))
      }
      for supply in flow.supplies(
        of: sink, constant: { $0.integer.map { (1..<Self.fewestRounds).contains($0) } == true })
      {
        report.at(supply, Verdict("\(supply.evidence.integer ?? 0) rounds make guessing the password cheap"))
      }
    }
    let bytes: FixedBytes = FixedBytes(in: flow)
    for supply in flow.sinks(.salt).flatMap(bytes.supplies) {
      report.at(supply, Verdict("the salt is a constant, so one table of guesses serves against every user"))
    }
    let passwords: FlowGraph = flow.graph(flow.secretSearch([.password], throughHashes: true))
    for sink in flow.sinks(.keyMaterial, .cryptoKey) where !flow.program.name(of: sink.use).hasWord(in: ["hmac"]) {
      guard let leak = Leak(sink.values.lazy.compactMap { passwords.origin(of: $0) }.first) else { continue }
      report.at(
        sink.use, from: leak.origin,
        Verdict("\(leak.phrase) and becomes a key without being stretched, so guessing it is cheap"))
    }
  }
}
