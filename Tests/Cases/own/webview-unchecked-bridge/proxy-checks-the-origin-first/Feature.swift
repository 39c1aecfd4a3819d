import WebKit

final class Proxy: NSObject, WKScriptMessageHandler {
  weak var next: WKScriptMessageHandler?

  func userContentController(_ controller: WKUserContentController, didReceive message: WKScriptMessage) {
    guard message.frameInfo.securityOrigin.host == "app.example.com" else { return }
    next?.userContentController(controller, didReceive: message)
  }
}

final class Bridge: NSObject, WKScriptMessageHandler {
  func userContentController(_ controller: WKUserContentController, didReceive message: WKScriptMessage) {
    Session.shared.revokeToken()
  }
}
