import Foundation
import Security

func upgradeIfNeeded(attributes: [String: Any], lookup: CFDictionary, secret: Data) {
  let current = attributes[kSecAttrAccessible as String] as? String
  guard
    current == kSecAttrAccessibleAlways as String
      || current == kSecAttrAccessibleAlwaysThisDeviceOnly as String
  else { return }
  let changes: [CFString: Any] = [
    kSecAttrAccessible: kSecAttrAccessibleWhenUnlockedThisDeviceOnly,
    kSecValueData: secret,
  ]
  SecItemUpdate(lookup, changes as CFDictionary)
}
