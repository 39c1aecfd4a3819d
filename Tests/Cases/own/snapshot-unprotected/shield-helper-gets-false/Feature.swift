import Foundation
import UIKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  var window: UIWindow?
  let shield = UIVisualEffectView(effect: UIBlurEffect(style: .dark))
  func setShield(_ on: Bool) {
    shield.frame = window?.bounds ?? .zero
    if on { window?.addSubview(shield) } else { shield.removeFromSuperview() }
  }
  func sceneDidEnterBackground(_ scene: UIScene) { setShield(false) }
  func sceneDidBecomeActive(_ scene: UIScene) { setShield(false) }
}
