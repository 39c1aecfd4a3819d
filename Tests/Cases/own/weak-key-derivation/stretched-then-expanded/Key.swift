import CryptoKit
import CryptoSwift
import Foundation

func key(for password: String, salt: [UInt8]) throws -> SymmetricKey {
  let master = try PKCS5.PBKDF2(
    password: Array(password.utf8), salt: salt, iterations: 600_000, keyLength: 32
  ).calculate()
  return CryptoKit.HKDF<SHA256>.deriveKey(
    inputKeyMaterial: SymmetricKey(data: master), info: Data("enc".utf8), outputByteCount: 32)
}
