import WebKit

final class Bridge: NSObject, WKScriptMessageHandlerWithReply {
  var accessToken: String?
  func userContentController(
    _ controller: WKUserContentController, didReceive message: WKScriptMessage
  ) async -> (Any?, String?) {
    (["locale": Locale.current.identifier, "signedIn": accessToken != nil], nil)
  }
}
