import Foundation
import Security

struct SignatureChecker {
  struct Forged: Error {}
  let key: SecKey

  func check(_ token: String) throws {
    let parts = token.components(separatedBy: ".")
    guard parts.count == 3, let signature = Data(base64URLEncoded: parts[2]) else { throw Forged() }
    let signed = Data((parts[0] + "." + parts[1]).utf8)
    guard SecKeyVerifySignature(key, .rsaSignatureMessagePKCS1v15SHA256, signed as CFData, signature as CFData, nil)
    else { throw Forged() }
  }
}
