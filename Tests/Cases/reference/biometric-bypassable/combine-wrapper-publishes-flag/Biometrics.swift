import Combine
import LocalAuthentication

struct Biometrics {
  private let context = LAContext()

  func verify() -> Future<Bool, Never> {
    Future { promise in
      context.evaluatePolicy(  // expect: biometric-bypassable
        .deviceOwnerAuthenticationWithBiometrics, localizedReason: "Show your cards"
      ) { passed, _ in
        promise(.success(passed))
      }
    }
  }
}
