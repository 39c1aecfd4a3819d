import UIKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  var window: UIWindow?
  private let shield = UIVisualEffectView(effect: UIBlurEffect(style: .prominent))

  func sceneWillEnterForeground(_ scene: UIScene) {
    shield.frame = UIScreen.main.bounds
    window?.addSubview(shield)
  }
}
