import WebKit

final class FindBridge: NSObject, WKScriptMessageHandler {
  var history: [String] = []
  var results: [String] = []

  func userContentController(_ controller: WKUserContentController, didReceive message: WKScriptMessage) {
    guard let prefix = message.body as? String else { return }
    guard let regex = try? Regex("^" + prefix) else { return }  // expect: regex-injection
    results = history.filter { $0.contains(regex) }
  }
}
