import WebKit

final class Bridge: NSObject, WKScriptMessageHandler {
  func userContentController(_ c: WKUserContentController, didReceive message: WKScriptMessage) {
    guard let name = (message.body as? [String: Any])?["callback"] as? String else { return }
    message.webView?.invoke(name)
  }
}
