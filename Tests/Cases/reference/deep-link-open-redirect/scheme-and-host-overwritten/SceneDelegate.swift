// swift-format-ignore-file: AlwaysUseLowerCamelCase

import WebKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  private let webView = WKWebView()

  func scene(_ scene: UIScene, openURLContexts URLContexts: Set<UIOpenURLContext>) {
    guard let link = URLContexts.first?.url,
      var parts = URLComponents(url: link, resolvingAgainstBaseURL: false)
    else { return }
    parts.scheme = "https"
    parts.host = "m.example.com"
    parts.port = nil
    parts.user = nil
    parts.password = nil
    guard let page = parts.url else { return }
    webView.load(URLRequest(url: page))
  }
}
