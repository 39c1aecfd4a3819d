import Foundation
import Security

struct Mail {
  let own: SecKey
  let recipient: SecKey

  func sign(_ message: Data) -> CFData? {
    SecKeyCreateSignature(own, .rsaSignatureMessagePKCS1v15SHA256, message as CFData, nil)
  }

  func wrap(_ sessionKey: Data) -> CFData? {
    SecKeyCreateEncryptedData(recipient, .rsaEncryptionOAEPSHA256, sessionKey as CFData, nil)
  }
}
