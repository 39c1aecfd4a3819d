import WebKit

final class Bridge: NSObject, WKScriptMessageHandler {
  var accessToken = ""
  var height: NSLayoutConstraint?
  func userContentController(_ c: WKUserContentController, didReceive message: WKScriptMessage) {
    height?.constant = message.body as? CGFloat ?? 0
    message.webView?.evaluateJavaScript("resized()")
  }
}
