import LocalAuthentication
import UIKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
    guard let payee = contexts.first?.url.host else { return }
    let reason = "Send money to \(payee)"
    LAContext().evaluatePolicy(.deviceOwnerAuthentication, localizedReason: reason) { passed, _ in
      if passed {
        DispatchQueue.main.async { Bank.shared.transferFunds(to: payee) }
      }
    }
  }
}
