// swift-format-ignore-file: AlwaysUseLowerCamelCase

import SafariServices

enum Storefront: String {
  case de, fr, jp
}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  var window: UIWindow?

  func scene(_ scene: UIScene, openURLContexts URLContexts: Set<UIOpenURLContext>) {
    guard let link = URLContexts.first?.url, let storefront = Storefront(rawValue: link.lastPathComponent),
      let page = URL(string: "https://\(storefront.rawValue).example.com/sale")
    else { return }
    window?.rootViewController?.present(SFSafariViewController(url: page), animated: true)
  }
}
