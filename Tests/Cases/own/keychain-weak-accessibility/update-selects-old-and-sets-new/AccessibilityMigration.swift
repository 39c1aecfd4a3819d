import Foundation
import Security

struct AccessibilityMigration {
  func run(secret: Data) -> OSStatus {
    let match: [CFString: Any] = [
      kSecClass: kSecClassGenericPassword, kSecAttrAccount: "api", kSecAttrAccessible: kSecAttrAccessibleAlways,
    ]
    let change: [CFString: Any] = [
      kSecAttrAccessible: kSecAttrAccessibleAfterFirstUnlockThisDeviceOnly, kSecValueData: secret,
    ]
    return SecItemUpdate(match as CFDictionary, change as CFDictionary)
  }
}
