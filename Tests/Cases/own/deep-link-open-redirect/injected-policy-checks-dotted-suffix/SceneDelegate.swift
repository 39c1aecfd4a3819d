// swift-format-ignore-file: AlwaysUseLowerCamelCase

import WebKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  private let policy: HostPolicy = CampusHostPolicy()
  private let webView = WKWebView()

  func scene(_ scene: UIScene, openURLContexts URLContexts: Set<UIOpenURLContext>) {
    guard let text = URLContexts.first?.url.query?.removingPercentEncoding, let page = URL(string: text) else { return }
    if !policy.permits(page) { return }
    webView.load(URLRequest(url: page))
  }
}
