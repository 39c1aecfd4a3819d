import SafariServices

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  static let tenants: Set = ["eu.example.com", "us.example.com"]
  var window: UIWindow?

  func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
    guard let tenant = contexts.first?.url.parameter("tenant") else { return }
    guard Self.tenants.contains(tenant) else { return }
    guard let page = URL(string: "https://\(tenant)/login") else { return }
    window?.rootViewController?.present(SFSafariViewController(url: page), animated: true)
  }
}
