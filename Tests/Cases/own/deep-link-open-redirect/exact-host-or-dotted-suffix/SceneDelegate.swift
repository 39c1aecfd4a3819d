import WebKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  let web = WKWebView()

  func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
    guard let page = contexts.first?.url.parameter("to").flatMap(URL.init(string:)) else { return }
    guard page.scheme == "https", let host = page.host?.lowercased() else { return }
    if host == "example.com" || host.hasSuffix(".example.com") {
      web.load(URLRequest(url: page))
    }
  }
}
