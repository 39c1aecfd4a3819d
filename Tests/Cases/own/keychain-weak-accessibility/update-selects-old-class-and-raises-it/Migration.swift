import Foundation
import Security

func raiseOldItems() -> OSStatus {
  let old: [CFString: Any] = [kSecClass: kSecClassGenericPassword, kSecAttrAccessible: kSecAttrAccessibleAlways]
  let new: [CFString: Any] = [kSecAttrAccessible: kSecAttrAccessibleAfterFirstUnlockThisDeviceOnly]
  return SecItemUpdate(old as CFDictionary, new as CFDictionary)
}
