// swift-format-ignore-file: AlwaysUseLowerCamelCase

import UIKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  var window: UIWindow?

  func scene(_ scene: UIScene, openURLContexts URLContexts: Set<UIOpenURLContext>) {
    guard let link = URLContexts.first?.url, let route = Route(link: link) else { return }
    switch route {
    case .inbox:
      window?.rootViewController?.dismiss(animated: true)
    case .campaign(let landing):
      let controller = CampaignViewController()
      controller.page = landing
      window?.rootViewController?.present(controller, animated: true)
    }
  }
}
