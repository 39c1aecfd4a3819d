import Foundation
import Security

final class Preferences {
  static let standard = Preferences()

  func set(_ value: String, forKey key: String) {
    let item: [CFString: Any] = [
      kSecClass: kSecClassGenericPassword,
      kSecAttrAccount: key,
      kSecAttrAccessible: kSecAttrAccessibleWhenUnlockedThisDeviceOnly,
      kSecValueData: Data(value.utf8),
    ]
    SecItemAdd(item as CFDictionary, nil)
  }
}
