// swift-format-ignore-file: AlwaysUseLowerCamelCase

import WebKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  private let manual = URL(string: "https://docs.example.com/manual/")!
  private let webView = WKWebView()

  func scene(_ scene: UIScene, openURLContexts URLContexts: Set<UIOpenURLContext>) {
    guard let link = URLContexts.first?.url,
      let parts = URLComponents(url: link, resolvingAgainstBaseURL: false),
      let chapter = parts.queryItems?.first(where: { $0.name == "chapter" })?.value
    else { return }
    webView.load(URLRequest(url: manual.appendingPathComponent(chapter)))
  }
}
