import Foundation
import LocalAuthentication

struct BiometricStore {
  private let base: [CFString: Any] = [kSecClass: kSecClassGenericPassword, kSecAttrAccount: "vault"]

  func save(_ secret: Data) {
    var item = base
    item[kSecAttrAccessControl] = SecAccessControlCreateWithFlags(
      nil, kSecAttrAccessibleWhenPasscodeSetThisDeviceOnly, .biometryCurrentSet, nil)
    item[kSecValueData] = secret
    SecItemAdd(item as CFDictionary, nil)
  }

  func load() async throws -> Data? {
    let context = LAContext()
    guard try await context.evaluatePolicy(.deviceOwnerAuthenticationWithBiometrics, localizedReason: "Open your vault")
    else { return nil }
    var query = base
    query[kSecUseAuthenticationContext] = context
    query[kSecReturnData] = true
    var result: CFTypeRef?
    SecItemCopyMatching(query as CFDictionary, &result)
    return result as? Data
  }
}
