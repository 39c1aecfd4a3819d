import ShrikeCatalog
import ShrikeFlow
import ShrikeModel

/// Reports keys and passphrases that are written in the code.
struct HardcodedCryptoKey: Rule {
  let id: RuleID = "hardcoded-crypto-key"

  func check(_ flow: Flow, report: Reporter) {
    let bytes: FixedBytes = FixedBytes(in: flow)
    for sink in flow.sinks(.cryptoKey, .cryptoPassword) {
      let isPublic: Bool = sink.options.flatMap { flow.constants(of: $0, key: "kSecAttrKeyClass") }.contains {
        $0.constant == "kSecAttrKeyClassPublic"
      }
      for supply in isPublic ? [] : bytes.supplies(at: sink) {
        report.at(
          supply,
          Verdict(
            "this key is a constant, so anyone who has the app has the key", secrets: bytes.secrets(of: supply.evidence)
          ))
      }
    }
  }
}
