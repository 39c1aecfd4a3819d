import Foundation
import Security

func removeLegacyItems() {
  for level in [kSecAttrAccessibleAlways, kSecAttrAccessibleAlwaysThisDeviceOnly] {
    let query: [CFString: Any] = [kSecClass: kSecClassGenericPassword, kSecAttrAccessible: level]
    SecItemDelete(query as CFDictionary)
  }
}
