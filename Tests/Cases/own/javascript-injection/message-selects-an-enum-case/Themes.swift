import WebKit

enum Theme: String {
  case light, dark, sepia
}

final class Themes: NSObject, WKScriptMessageHandler {
  func userContentController(_ controller: WKUserContentController, didReceive message: WKScriptMessage) {
    let theme = (message.body as? String).flatMap(Theme.init(rawValue:)) ?? .light
    message.webView?.evaluateJavaScript("document.body.className = '\(theme.rawValue)'")
  }
}
