import UIKit
import WebKit

final class HelpSceneDelegate: UIResponder, UIWindowSceneDelegate {
  private let webView = WKWebView()

  func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
    for context in contexts {
      guard let section = context.url.fragment?.removingPercentEncoding else { continue }
      webView.evaluateJavaScript("showSection('\(section)')")  // expect: javascript-injection
    }
  }
}
