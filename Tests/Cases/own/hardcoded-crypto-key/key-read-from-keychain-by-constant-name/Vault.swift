import CryptoKit
import Foundation

func item(named name: String) -> Data? {
  let query: [CFString: Any] = [
    kSecClass: kSecClassGenericPassword, kSecAttrAccount: name, kSecReturnData: true,
  ]
  var found: CFTypeRef?
  SecItemCopyMatching(query as CFDictionary, &found)
  return found as? Data
}
func vaultKey() -> SymmetricKey {
  item(named: "vault.key").map { SymmetricKey(data: $0) } ?? SymmetricKey(size: .bits256)
}
