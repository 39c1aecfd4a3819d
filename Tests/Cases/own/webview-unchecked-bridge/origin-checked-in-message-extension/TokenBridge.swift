import KeychainSwift
import WebKit

final class TokenBridge: NSObject, WKScriptMessageHandlerWithReply {
  func userContentController(_ controller: WKUserContentController, didReceive message: WKScriptMessage) async -> (
    Any?, String?
  ) {
    guard message.isFromPortal else { return (nil, "refused") }
    return (KeychainSwift().get("accessToken"), nil)
  }
}
