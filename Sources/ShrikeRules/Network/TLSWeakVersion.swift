import ShrikeCatalog
import ShrikeFlow
import ShrikeModel

/// Reports connections that allow a TLS version below 1.2.
struct TLSWeakVersion: Rule {
  private static let oldVersions: Set<String> = Set(
    words: """
      tlsv1 tlsv10 tlsv11 dtlsv10 tlsprotocol1 tlsprotocol11 tlsprotocol1only sslprotocol2 sslprotocol3 sslprotocolall
      ktlsprotocol1 ktlsprotocol11 ksslprotocol2 ksslprotocol3 ksslprotocolall
      """)

  let id: RuleID = "tls-weak-version"

  func check(_ flow: Flow, report: Reporter) {
    for sink in flow.sinks(.tlsMinimum) {
      for supply in flow.supplies(
        of: sink, constant: { $0.constant.map { Self.oldVersions.contains($0.lowercased()) } == true })
      {
        report.at(
          supply, Verdict("'\(supply.evidence.constant ?? "")' lets this connection use a TLS version below 1.2"))
      }
    }
  }
}
