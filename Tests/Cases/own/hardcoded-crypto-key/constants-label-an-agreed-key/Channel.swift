import CryptoKit
import Foundation

func seal(_ message: Data, own: Curve25519.KeyAgreement.PrivateKey, peer: Curve25519.KeyAgreement.PublicKey) throws
  -> Data
{
  let shared = try own.sharedSecretFromKeyAgreement(with: peer)
  let key = shared.hkdfDerivedSymmetricKey(
    using: SHA256.self, salt: Data("channel-v1".utf8), sharedInfo: Data("messages".utf8), outputByteCount: 32)
  return try ChaChaPoly.seal(message, using: key, authenticating: Data("header".utf8)).combined
}
