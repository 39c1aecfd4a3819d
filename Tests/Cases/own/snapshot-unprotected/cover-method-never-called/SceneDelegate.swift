import UIKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  var window: UIWindow?
  private let shield = PrivacyShield()

  func sceneDidBecomeActive(_ scene: UIScene) { shield.hide() }

  func sceneWillResignActive(_ scene: UIScene) { window?.endEditing(true) }
}
