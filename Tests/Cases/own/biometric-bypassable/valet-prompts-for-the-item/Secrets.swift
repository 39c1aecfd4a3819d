import LocalAuthentication
import Valet

struct Secrets {
  private let valet = SecureEnclaveValet.valet(
    with: Identifier(nonEmpty: "login")!, accessControl: .biometricCurrentSet)

  func password() throws -> String? {
    guard LAContext().canEvaluatePolicy(.deviceOwnerAuthenticationWithBiometrics, error: nil) else { return nil }
    return try valet.string(forKey: "password", withPrompt: "Sign in")
  }
}
