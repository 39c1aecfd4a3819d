import WebKit

final class Bridge: NSObject, WKScriptMessageHandlerWithReply {
  var accessToken: String?

  func userContentController(_ controller: WKUserContentController, didReceive message: WKScriptMessage) async -> (
    Any?, String?
  ) {
    guard message.frameInfo.isOurs else { return (nil, "Refused") }
    return (accessToken, nil)
  }
}
