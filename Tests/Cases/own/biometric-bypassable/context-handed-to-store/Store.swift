import LocalAuthentication

struct Store {
  let base: [CFString: Any] = [kSecClass: kSecClassGenericPassword, kSecAttrAccount: "pin"]
  func save(_ secret: Data) {
    var item = base
    item[kSecValueData] = secret
    item[kSecAttrAccessControl] = SecAccessControlCreateWithFlags(
      nil, kSecAttrAccessibleWhenPasscodeSetThisDeviceOnly, .userPresence, nil)
    SecItemAdd(item as CFDictionary, nil)
  }
  func read(using context: LAContext) -> Data? {
    var query = base
    query[kSecUseAuthenticationContext] = context
    query[kSecReturnData] = true
    var found: CFTypeRef?
    SecItemCopyMatching(query as CFDictionary, &found)
    return found as? Data
  }
}
