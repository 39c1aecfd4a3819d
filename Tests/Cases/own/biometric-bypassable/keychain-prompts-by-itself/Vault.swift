import LocalAuthentication

func readVault() -> Data? {
  let context = LAContext()
  context.localizedReason = "Open the vault"
  let query: [String: Any] = [
    kSecClass as String: kSecClassGenericPassword, kSecAttrAccount as String: "vault",
    kSecUseAuthenticationContext as String: context, kSecReturnData as String: true,
  ]
  var found: CFTypeRef?
  SecItemCopyMatching(query as CFDictionary, &found)
  return found as? Data
}
