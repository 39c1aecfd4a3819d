import WebKit

protocol Accounts { func deleteAccount() }
final class Bridge: NSObject, WKScriptMessageHandler {
  var accounts: Accounts!
  func userContentController(_ c: WKUserContentController, didReceive message: WKScriptMessage) {
    if let url = message.frameInfo.request.url, url.scheme == "https", url.host == "example.com" {
      accounts.deleteAccount()
    }
  }
}
