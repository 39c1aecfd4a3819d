import Foundation
import Security

func storeSigningKey(_ key: Data) -> OSStatus {
  guard
    let control = SecAccessControlCreateWithFlags(
      nil, kSecAttrAccessibleWhenPasscodeSetThisDeviceOnly, .biometryCurrentSet, nil
    )
  else { return errSecParam }
  let item: [CFString: Any] = [
    kSecClass: kSecClassGenericPassword,
    kSecAttrAccount: "signing",
    kSecAttrAccessControl: control,
    kSecValueData: key,
  ]
  return SecItemAdd(item as CFDictionary, nil)
}
