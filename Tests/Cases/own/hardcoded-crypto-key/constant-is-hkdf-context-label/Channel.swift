import CryptoKit
import Foundation

struct Channel {
  let mine: Curve25519.KeyAgreement.PrivateKey

  func seal(_ message: Data, for peer: Curve25519.KeyAgreement.PublicKey, salt: Data) throws -> Data? {
    let shared = try mine.sharedSecretFromKeyAgreement(with: peer)
    let key = shared.hkdfDerivedSymmetricKey(
      using: SHA256.self, salt: salt, sharedInfo: Data("channel-v2".utf8), outputByteCount: 32)
    return try AES.GCM.seal(message, using: key).combined
  }
}
