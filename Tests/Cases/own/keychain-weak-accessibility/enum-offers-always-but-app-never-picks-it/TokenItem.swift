import Foundation
import Security

struct TokenItem {
  func save(_ token: Data) {
    let item: [CFString: Any] = [
      kSecClass: kSecClassGenericPassword, kSecAttrAccessible: Protection.unlocked.value, kSecValueData: token,
    ]
    SecItemAdd(item as CFDictionary, nil)
  }

  func needsMigration(_ found: CFString) -> Bool { found == Protection.legacyAlways.value }
}
