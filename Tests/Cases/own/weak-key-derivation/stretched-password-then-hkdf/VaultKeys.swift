import CryptoKit
import CryptoSwift
import Foundation

struct VaultKeys {
  func encryptionKey(password: String, salt: [UInt8]) throws -> SymmetricKey {
    let stretched = try PKCS5.PBKDF2(password: Array(password.utf8), salt: salt, iterations: 650 * 1000, keyLength: 32)
      .calculate()
    return CryptoKit.HKDF<SHA256>.deriveKey(
      inputKeyMaterial: SymmetricKey(data: stretched), info: Data("enc".utf8), outputByteCount: 32)
  }
}
