import Foundation
import ShrikeCatalog
import ShrikeFlow
import ShrikeModel
import ShrikeSemantics

/// Reports initialization vectors and nonces that are constant or left out.
struct StaticIV: Rule {
  let id: RuleID = "static-iv"

  func check(_ flow: Flow, report: Reporter) {
    let bytes: FixedBytes = FixedBytes(in: flow)
    for sink in flow.sinks(.iv) {
      for supply in bytes.supplies(at: sink) {
        report.at(
          supply,
          Verdict("this IV or nonce is a constant, so equal messages encrypt alike and a key stream may be reused"))
      }
      // CommonCrypto takes nil for all zeros, except where the mode or cipher has no IV.
      guard sink.key != nil, sink.values.allSatisfy({ flow.program[$0].form == .null }) else { continue }
      let settings: [String] = flow.program.arguments(of: sink.use).prefix(3).flatMap { flow.constants(of: $0) }
        .compactMap(\.constant)
      guard !settings.contains(where: { $0.contains("ECB") || $0.contains("RC4") }) else { continue }
      report.at(sink.use, Verdict("no IV is given, so a block of zeros is used and equal messages encrypt alike"))
    }
  }
}
