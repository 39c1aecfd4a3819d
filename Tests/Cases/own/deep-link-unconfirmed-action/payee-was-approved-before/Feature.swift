import UIKit

enum ApprovedPayees {
  static func contains(_ payee: String) -> Bool {
    UserDefaults.standard.stringArray(forKey: "approved")?.contains(payee) ?? false
  }
}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
    guard let payee = contexts.first?.url.host else { return }
    if ApprovedPayees.contains(payee) { Bank.shared.transferFunds(to: payee) }
  }
}
