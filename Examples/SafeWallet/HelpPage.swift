import ShrikeKit
import SwiftUI
import WebKit

/// Shows a help article inside the app.
struct HelpPage: UIViewRepresentable {
  /// Keeps redirects and tapped links on the help site.
  final class Coordinator: NSObject, WKNavigationDelegate {
    func webView(_ webView: WKWebView, decidePolicyFor action: WKNavigationAction) async -> WKNavigationActionPolicy {
      guard let target: URL = action.request.url, Route.pages.allows(target) else { return .cancel }
      return .allow
    }
  }

  let url: URL

  func makeCoordinator() -> Coordinator { Coordinator() }

  func makeUIView(context: Context) -> WKWebView {
    let webView: WKWebView = WKWebView()
    webView.navigationDelegate = context.coordinator
    webView.load(URLRequest(url: url))
    return webView
  }

  func updateUIView(_ webView: WKWebView, context: Context) {}
}
