import UIKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  private let curtain = Curtain()

  func sceneDidEnterBackground(_ scene: UIScene) {
    guard let windowScene = scene as? UIWindowScene else { return }
    curtain.lower(over: windowScene)
  }

  func sceneWillEnterForeground(_ scene: UIScene) { curtain.raise() }
}
