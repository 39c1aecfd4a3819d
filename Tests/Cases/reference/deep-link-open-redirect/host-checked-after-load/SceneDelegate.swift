import WebKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  private let webView = WKWebView()
  private let partnerBadge = UIImageView()

  func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
    for context in contexts {
      let query = URLComponents(url: context.url, resolvingAgainstBaseURL: false)?.queryItems
      guard let text = query?.last?.value, let destination = URL(string: text) else { continue }
      webView.load(URLRequest(url: destination))  // expect: deep-link-open-redirect
      guard destination.scheme == "https", destination.host == "partners.example.com" else { return }
      partnerBadge.isHidden = false
    }
  }
}
