import Foundation
import Security

struct PasswordVault {
  func store(password: String, account: String) -> Bool {
    let item: [String: Any] = [  // expect: keychain-weak-accessibility
      kSecClass as String: kSecClassInternetPassword,
      kSecAttrServer as String: "mail.example.com",
      kSecAttrAccount as String: account,
      kSecAttrAccessible as String: kSecAttrAccessibleAlways,
      kSecValueData as String: Data(password.utf8),
    ]
    return SecItemAdd(item as CFDictionary, nil) == errSecSuccess
  }
}
