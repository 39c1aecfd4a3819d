import WebKit

final class AccountBridge: NSObject, WKScriptMessageHandlerWithReply {
  var accessToken = ""

  func userContentController(
    _ controller: WKUserContentController, didReceive message: WKScriptMessage,
    replyHandler: @escaping (Any?, String?) -> Void
  ) {
    let origin = message.frameInfo.securityOrigin
    guard origin.protocol == "https", origin.host == "app.example.com" else { return replyHandler(nil, "refused") }
    replyHandler(accessToken, nil)
  }
}
