import Foundation
import Security

func replace(password: Data) {
  var item: [CFString: Any] = [kSecClass: kSecClassGenericPassword, kSecAttrAccount: "main"]
  item[kSecAttrAccessible] = kSecAttrAccessibleAlways
  SecItemDelete(item as CFDictionary)
  item[kSecAttrAccessible] = kSecAttrAccessibleWhenUnlockedThisDeviceOnly
  item[kSecValueData] = password
  SecItemAdd(item as CFDictionary, nil)
}
