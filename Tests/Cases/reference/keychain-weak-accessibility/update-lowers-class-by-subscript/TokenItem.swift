import Foundation
import Security

struct TokenItem {
  private let lookup: [CFString: Any] = [kSecClass: kSecClassGenericPassword, kSecAttrAccount: "refresh"]

  func replace(refreshToken: Data) -> OSStatus {
    var changes: [CFString: Any] = [kSecValueData: refreshToken]
    changes[kSecAttrAccessible] = kSecAttrAccessibleAlwaysThisDeviceOnly  // expect: keychain-weak-accessibility
    return SecItemUpdate(lookup as CFDictionary, changes as CFDictionary)
  }
}
