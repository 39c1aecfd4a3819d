import WebKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  let web = WKWebView()

  func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
    #if DEBUG
      if let page = URL(string: contexts.first?.url.parameter("preview") ?? "") {
        web.load(URLRequest(url: page))
      }
    #endif
  }
}
