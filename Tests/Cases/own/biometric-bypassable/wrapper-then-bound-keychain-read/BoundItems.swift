import LocalAuthentication
import Security

protocol ItemSource {
  func read(_ name: String, context: LAContext) -> Data?
}

struct BoundItems: ItemSource {
  func add(_ value: Data, as name: String) {
    let control = SecAccessControlCreateWithFlags(
      nil, kSecAttrAccessibleWhenPasscodeSetThisDeviceOnly, .biometryCurrentSet, nil)
    let item: [CFString: Any] = [
      kSecClass: kSecClassGenericPassword, kSecAttrAccount: name,
      kSecAttrAccessControl: control as Any, kSecValueData: value,
    ]
    SecItemAdd(item as CFDictionary, nil)
  }

  func read(_ name: String, context: LAContext) -> Data? {
    let query: [CFString: Any] = [
      kSecClass: kSecClassGenericPassword, kSecAttrAccount: name,
      kSecUseAuthenticationContext: context, kSecReturnData: true,
    ]
    var found: CFTypeRef?
    SecItemCopyMatching(query as CFDictionary, &found)
    return found as? Data
  }
}
