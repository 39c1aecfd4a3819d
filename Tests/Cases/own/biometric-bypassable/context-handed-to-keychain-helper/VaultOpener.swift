import LocalAuthentication

struct VaultOpener {
  func masterKey() async throws -> Data? {
    let context = LAContext()
    guard try await context.evaluatePolicy(.deviceOwnerAuthenticationWithBiometrics, localizedReason: "Open the vault")
    else { return nil }
    return ProtectedItem().read(using: context)
  }
}
