import UIKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  var window: UIWindow?

  func sceneWillResignActive(_ scene: UIScene) { UserDefaults.standard.synchronize() }

  private func showPrivacyCover() {
    let cover = UIVisualEffectView(effect: UIBlurEffect(style: .dark))
    cover.frame = UIScreen.main.bounds
    window?.addSubview(cover)
  }
}
