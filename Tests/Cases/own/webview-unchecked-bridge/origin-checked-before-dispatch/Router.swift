import WebKit

protocol Account {
  func deleteAccount()
}

final class Router: NSObject, WKScriptMessageHandler {
  private static let trusted: Set<String> = ["account.example.com"]
  var account: Account?

  func userContentController(_ controller: WKUserContentController, didReceive message: WKScriptMessage) {
    let origin = message.frameInfo.securityOrigin
    if origin.protocol != "https" || !Self.trusted.contains(origin.host) { return }
    DispatchQueue.main.async { self.perform(command: message.name) }
  }

  private func perform(command: String) {
    if command == "close" { account?.deleteAccount() }
  }
}
