// swift-format-ignore-file: AlwaysUseLowerCamelCase

import WebKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  private let webView = WKWebView()
  private var referrers: [URL] = []

  func scene(_ scene: UIScene, openURLContexts URLContexts: Set<UIOpenURLContext>) {
    guard let link = URLContexts.first?.url else { return }
    present(Promotion(referrer: link, page: URL(string: "https://www.example.com/welcome")!))
  }

  private func present(_ promotion: Promotion) {
    referrers.append(promotion.referrer)
    webView.load(URLRequest(url: promotion.page))
  }
}
