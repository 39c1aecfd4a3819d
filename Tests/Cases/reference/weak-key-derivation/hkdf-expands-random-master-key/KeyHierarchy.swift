import CryptoKit
import Foundation

struct KeyHierarchy {
  private let master = SymmetricKey(size: .bits256)

  func subkey(for purpose: String) -> SymmetricKey {
    HKDF<SHA256>.deriveKey(
      inputKeyMaterial: master, salt: Data("example-v1".utf8), info: Data(purpose.utf8), outputByteCount: 32)
  }

  var passwordListKey: SymmetricKey { subkey(for: "password-list") }
}
