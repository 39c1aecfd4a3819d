import Foundation
import Security

func upgradeItems() {
  let old: [CFString: Any] = [
    kSecClass: kSecClassGenericPassword,
    kSecAttrAccessible: kSecAttrAccessibleAlways,
  ]
  let new = [kSecAttrAccessible: kSecAttrAccessibleWhenUnlockedThisDeviceOnly]
  SecItemUpdate(old as CFDictionary, new as CFDictionary)
}
