import Foundation
import LocalAuthentication

struct ProtectedItem {
  func save(_ secret: Data) {
    let control = SecAccessControlCreateWithFlags(
      nil, kSecAttrAccessibleWhenPasscodeSetThisDeviceOnly, .biometryCurrentSet, nil)!
    SecItemAdd(
      [
        kSecClass: kSecClassGenericPassword, kSecAttrAccount: "vault", kSecAttrAccessControl: control,
        kSecValueData: secret,
      ] as CFDictionary, nil)
  }

  func read(using context: LAContext) -> Data? {
    var result: CFTypeRef?
    SecItemCopyMatching(
      [
        kSecClass: kSecClassGenericPassword, kSecAttrAccount: "vault", kSecUseAuthenticationContext: context,
        kSecReturnData: true,
      ] as CFDictionary, &result)
    return result as? Data
  }
}
