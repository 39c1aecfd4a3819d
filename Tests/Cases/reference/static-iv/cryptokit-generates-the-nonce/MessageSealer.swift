import CryptoKit
import Foundation

struct MessageSealer {
  let key: SymmetricKey

  func sealWithAES(_ message: Data) throws -> Data? {
    try AES.GCM.seal(message, using: key, nonce: nil, authenticating: Data("v1".utf8)).combined
  }

  func sealWithChaCha(_ message: Data) throws -> Data {
    try ChaChaPoly.seal(message, using: key, nonce: ChaChaPoly.Nonce()).combined
  }
}
