import UIKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  var window: UIWindow?

  func sceneWillResignActive(_ scene: UIScene) {}

  func sceneDidEnterBackground(_ scene: UIScene) {}
}
