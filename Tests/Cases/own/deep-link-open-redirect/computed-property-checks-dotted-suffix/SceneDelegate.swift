import SafariServices
import UIKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  var window: UIWindow?

  func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
    guard let text = contexts.first?.url.fragment, let page = URL(string: text), page.belongsToUs else { return }
    DispatchQueue.main.async { [weak self] in
      self?.window?.rootViewController?.present(SFSafariViewController(url: page), animated: true)
    }
  }
}
