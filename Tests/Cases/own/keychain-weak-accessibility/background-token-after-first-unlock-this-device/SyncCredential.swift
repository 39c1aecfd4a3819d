import Foundation
import Security

struct SyncCredential {
  let alwaysAvailable: Bool

  func save(_ token: Data) {
    let level =
      alwaysAvailable ? kSecAttrAccessibleAfterFirstUnlockThisDeviceOnly : kSecAttrAccessibleWhenUnlockedThisDeviceOnly
    SecItemAdd(
      [kSecClass: kSecClassGenericPassword, kSecAttrAccessible: level, kSecValueData: token] as CFDictionary, nil)
  }
}
