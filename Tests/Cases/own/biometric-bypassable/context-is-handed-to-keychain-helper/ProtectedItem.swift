import LocalAuthentication
import Security

struct ProtectedItem {
  private let base: [CFString: Any] = [kSecClass: kSecClassGenericPassword, kSecAttrAccount: "master"]

  func write(_ key: Data) {
    var item = base
    item[kSecAttrAccessControl] = SecAccessControlCreateWithFlags(
      nil, kSecAttrAccessibleWhenUnlockedThisDeviceOnly, .biometryCurrentSet, nil)
    item[kSecValueData] = key
    SecItemAdd(item as CFDictionary, nil)
  }

  func read(with context: LAContext) -> Data? {
    var query = base
    query[kSecUseAuthenticationContext] = context
    query[kSecReturnData] = true
    var found: CFTypeRef?
    SecItemCopyMatching(query as CFDictionary, &found)
    return found as? Data
  }
}
