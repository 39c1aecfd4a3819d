import Foundation
import Security

struct Envelope {
  let mine: SecKey
  let theirs: SecKey

  func seal(_ message: Data) -> (CFData?, CFData?) {
    (
      SecKeyCreateEncryptedData(theirs, .rsaEncryptionOAEPSHA256AESGCM, message as CFData, nil),
      SecKeyCreateSignature(mine, .rsaSignatureMessagePKCS1v15SHA256, message as CFData, nil)
    )
  }
}
