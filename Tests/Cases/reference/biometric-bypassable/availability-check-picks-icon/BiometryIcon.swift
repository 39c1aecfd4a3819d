import LocalAuthentication
import SwiftUI

struct BiometryIcon: View {
  private var symbol: String {
    let context = LAContext()
    guard context.canEvaluatePolicy(.deviceOwnerAuthenticationWithBiometrics, error: nil) else { return "lock" }
    return context.biometryType == .faceID ? "faceid" : "touchid"
  }

  var body: some View { Image(systemName: symbol) }
}
