import Foundation
import LocalAuthentication

struct QuickLogin {
  func store(_ password: Data) {
    let item: [CFString: Any] = [
      kSecClass: kSecClassGenericPassword,
      kSecAttrAccount: "login",
      kSecAttrAccessible: kSecAttrAccessibleWhenUnlockedThisDeviceOnly,
      kSecValueData: password,
    ]
    SecItemAdd(item as CFDictionary, nil)
  }

  func password() async throws -> Data? {
    let passed = try await LAContext().evaluatePolicy(  // expect: biometric-bypassable
      .deviceOwnerAuthenticationWithBiometrics, localizedReason: "Sign in")
    guard passed else { return nil }
    let query: [CFString: Any] = [kSecClass: kSecClassGenericPassword, kSecAttrAccount: "login", kSecReturnData: true]
    var result: CFTypeRef?
    SecItemCopyMatching(query as CFDictionary, &result)
    return result as? Data
  }
}
