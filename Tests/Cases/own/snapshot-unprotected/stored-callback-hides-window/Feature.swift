import Foundation
import UIKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  var window: UIWindow?
  var onLeave: (() -> Void)?
  func sceneDidBecomeActive(_ scene: UIScene) {
    window?.isHidden = false
    onLeave = { [weak self] in self?.window?.isHidden = true }
  }
  func sceneWillResignActive(_ scene: UIScene) { onLeave?() }
}
