import Foundation
import Security

private func add(_ data: Data, legacy: Bool) {
  let level = legacy ? kSecAttrAccessibleAlways : kSecAttrAccessibleWhenUnlockedThisDeviceOnly
  let item: [CFString: Any] = [
    kSecClass: kSecClassGenericPassword, kSecValueData: data, kSecAttrAccessible: level,
  ]
  SecItemAdd(item as CFDictionary, nil)
}
func keep(_ data: Data) { add(data, legacy: false) }
