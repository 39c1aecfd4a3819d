import LocalAuthentication

final class Unlock {
  private let context = LAContext()

  func masterKey() async throws -> Data? {
    guard try await context.evaluatePolicy(.deviceOwnerAuthenticationWithBiometrics, localizedReason: "Unlock") else {
      return nil
    }
    return ProtectedItem().read(with: context)
  }
}
