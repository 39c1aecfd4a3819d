import WebKit

extension WKScriptMessage {
  var isOurs: Bool {
    let origin = frameInfo.securityOrigin
    return origin.protocol == "https" && ["app.example.com"].contains(origin.host)
  }
}
final class Bridge: NSObject, WKScriptMessageHandler {
  var authToken = ""
  func userContentController(_ c: WKUserContentController, didReceive message: WKScriptMessage) {
    guard message.isOurs else { return }
    message.webView?.evaluateJavaScript("onAuth('\(authToken)')")
  }
}
