import UIKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  private let privacy = PrivacyService()

  func scene(
    _ scene: UIScene, willConnectTo session: UISceneSession, options connectionOptions: UIScene.ConnectionOptions
  ) {
    if let scene = scene as? UIWindowScene { privacy.start(in: scene) }
  }
}
