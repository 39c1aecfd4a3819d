import CryptoKit
import CryptoSwift
import Foundation

func fileKey(password: String, salt: [UInt8]) throws -> SymmetricKey {
  let master = try Scrypt(password: Array(password.utf8), salt: salt, dkLen: 32, N: 131_072, r: 8, p: 1).calculate()
  return CryptoKit.HKDF<SHA256>.deriveKey(
    inputKeyMaterial: SymmetricKey(data: master), info: Data("files".utf8), outputByteCount: 32)
}
