import Foundation
import Security

struct Cleanup {
  private var leftovers: [String: Any] {
    [kSecClass as String: kSecClassGenericPassword, kSecAttrAccessible as String: kSecAttrAccessibleAlways]
  }

  func run() {
    if SecItemCopyMatching(leftovers as CFDictionary, nil) == errSecSuccess {
      SecItemDelete(leftovers as CFDictionary)
    }
  }
}
