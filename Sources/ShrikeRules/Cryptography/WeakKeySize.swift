import Foundation
import ShrikeCatalog
import ShrikeFlow
import ShrikeModel

/// Reports RSA keys under 2048 bits and curves under 224.
struct WeakKeySize: Rule {
  let id: RuleID = "weak-key-size"

  func check(_ flow: Flow, report: Reporter) {
    for sink in flow.sinks(.keyAttributes) {
      let types: [String] = sink.values.flatMap { flow.constants(of: $0, key: "kSecAttrKeyType") }.compactMap(
        \.constant)
      guard !types.isEmpty else { continue }
      check(
        sink, key: "kSecAttrKeySizeInBits", least: types.allSatisfy { $0.hasSuffix("RSA") } ? 2048 : 224, flow, report)
    }
    for sink in flow.sinks(.keySize) { check(sink, key: nil, least: 2048, flow, report) }
  }

  private func check(_ sink: Sink, key: String?, least: Int, _ flow: Flow, _ report: Reporter) {
    for supply in flow.supplies(of: sink, key: key, constant: { $0.integer.map { (1..<least).contains($0) } == true }) {
      report.at(
        supply, Verdict("a key of \(supply.evidence.integer ?? 0) bits is too short; this kind needs at least \(least)")
      )
    }
  }
}
