import ShrikeCatalog
import ShrikeFlow
import ShrikeModel
import ShrikeSemantics

/// Reports broken ciphers, ECB and PKCS #1 v1.5 encryption.
struct WeakCipher: Rule {
  private static let weak: [String: String] = [
    "kCCAlgorithmDES": "DES", "kCCAlgorithm3DES": "3DES", "kCCAlgorithmRC4": "RC4", "kCCAlgorithmRC2": "RC2",
    "kCCAlgorithmCAST": "CAST", "kCCAlgorithmBlowfish": "Blowfish", "kCCOptionECBMode": "ECB mode",
    "kCCModeECB": "ECB mode",
    "ECB": "ECB mode", "rsaEncryptionPKCS1": "RSA with PKCS #1 v1.5 padding", "PKCS1": "RSA with PKCS #1 v1.5 padding",
    "rsaEncryptionRaw": "RSA without padding",
  ]

  let id: RuleID = "weak-cipher"

  func check(_ flow: Flow, report: Reporter) {
    let consequence: String = "which no longer keeps data secret"
    for sink in flow.sinks(.cipher) {
      for supply in flow.supplies(of: sink, constant: { $0.constant.flatMap { Self.weak[$0] } != nil }) {
        report.at(
          supply, Verdict("this uses \(supply.evidence.constant.flatMap { Self.weak[$0] } ?? ""), \(consequence)"))
      }
    }
    for sink in flow.sinks(.weakCipher) {
      report.at(sink.use, Verdict("this uses \(flow.program.name(of: sink.use)), \(consequence)"))
    }
  }
}
