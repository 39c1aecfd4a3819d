import Foundation
import KeychainAccess
import Security

func migrate() throws {
  let query: [CFString: Any] = [
    kSecClass: kSecClassGenericPassword,
    kSecAttrAccessible: kSecAttrAccessibleAlways,
    kSecReturnData: true,
  ]
  var found: CFTypeRef?
  SecItemCopyMatching(query as CFDictionary, &found)
  guard let secret = found as? Data else { return }
  let keychain = Keychain(service: "v2").accessibility(.whenUnlockedThisDeviceOnly)
  try keychain.set(secret, key: "secret")
  SecItemDelete(query as CFDictionary)
}
