import WebKit

final class LocationBridge: NSObject, WKScriptMessageHandler {
  func userContentController(_ controller: WKUserContentController, didReceive message: WKScriptMessage) {
    guard let body = message.body as? [String: Any], let callback = body["callback"] as? String else { return }
    message.webView?.call(callback, with: "true")
  }
}
