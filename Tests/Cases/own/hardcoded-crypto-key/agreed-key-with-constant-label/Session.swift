import CryptoKit
import Foundation

func sessionKey(
  mine: P256.KeyAgreement.PrivateKey, theirs: P256.KeyAgreement.PublicKey, salt: Data
) throws -> SymmetricKey {
  try mine.sharedSecretFromKeyAgreement(with: theirs).hkdfDerivedSymmetricKey(
    using: SHA256.self, salt: salt, sharedInfo: Data("chat-v2".utf8), outputByteCount: 32)
}
