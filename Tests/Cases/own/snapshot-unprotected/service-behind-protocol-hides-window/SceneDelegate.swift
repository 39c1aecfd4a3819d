import UIKit

protocol LifecyclePlugin {
  func backgrounded(_ window: UIWindow?)

  func foregrounded(_ window: UIWindow?)
}

struct Curtain: LifecyclePlugin {
  func backgrounded(_ window: UIWindow?) { window?.isHidden = true }

  func foregrounded(_ window: UIWindow?) { window?.isHidden = false }
}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  var window: UIWindow?
  private let plugins: [LifecyclePlugin] = [Curtain()]

  func sceneDidEnterBackground(_ scene: UIScene) {
    for plugin in plugins { plugin.backgrounded(window) }
  }

  func sceneWillEnterForeground(_ scene: UIScene) {
    for plugin in plugins { plugin.foregrounded(window) }
  }
}
