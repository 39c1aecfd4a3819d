import Foundation
import Security

struct SecureDefaults {
  func set(_ value: String, forKey key: String) {
    let item: [CFString: Any] = [
      kSecClass: kSecClassGenericPassword,
      kSecAttrAccount: key,
      kSecValueData: Data(value.utf8),
    ]
    SecItemAdd(item as CFDictionary, nil)
  }
}

func signedIn(accessToken: String) {
  let defaults = SecureDefaults()
  defaults.set(accessToken, forKey: "accessToken")
}
