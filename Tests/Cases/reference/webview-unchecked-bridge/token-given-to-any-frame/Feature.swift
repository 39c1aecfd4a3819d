import WebKit

final class AccountBridge: NSObject, WKScriptMessageHandlerWithReply {
  var accessToken = ""

  func userContentController(
    _ controller: WKUserContentController, didReceive message: WKScriptMessage,
    replyHandler: @escaping (Any?, String?) -> Void
  ) {
    replyHandler(accessToken, nil)  // expect: webview-unchecked-bridge
  }
}
