import Foundation
import Security

func storeSigningKey(_ key: Data) -> OSStatus {
  let control = SecAccessControlCreateWithFlags(  // expect: keychain-weak-accessibility
    nil, kSecAttrAccessibleAlwaysThisDeviceOnly, [], nil)
  guard let control else { return errSecParam }
  let item: [CFString: Any] = [
    kSecClass: kSecClassGenericPassword,
    kSecAttrAccount: "signing",
    kSecAttrAccessControl: control,
    kSecValueData: key,
  ]
  return SecItemAdd(item as CFDictionary, nil)
}
