import CryptoKit
import Foundation
import Security

func rotate() -> SymmetricKey {
  let old: [CFString: Any] = [
    kSecClass: kSecClassKey, kSecAttrKeyType: kSecAttrKeyTypeRSA, kSecAttrKeySizeInBits: 1024,
  ]
  SecItemDelete(old as CFDictionary)
  return SymmetricKey(size: .bits128)
}
