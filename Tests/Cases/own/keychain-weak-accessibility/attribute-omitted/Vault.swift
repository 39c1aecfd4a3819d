import Foundation
import Security

func keep(refreshToken: String) {
  let item: [CFString: Any] = [
    kSecClass: kSecClassGenericPassword,
    kSecAttrAccount: "kSecAttrAccessibleAlways-migrated",
    kSecValueData: Data(refreshToken.utf8),
  ]
  SecItemAdd(item as CFDictionary, nil)
}
