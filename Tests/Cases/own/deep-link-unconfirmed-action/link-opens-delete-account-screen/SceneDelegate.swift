import UIKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  private let navigation = UINavigationController()

  func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
    if contexts.first?.url.host == "delete-account" { showDeleteAccount() }
  }

  private func showDeleteAccount() {
    navigation.pushViewController(DeleteAccountController(), animated: true)
  }
}
