import WebKit

final class FindBridge: NSObject, WKScriptMessageHandler {
  var lines: [String] = []
  var results: [String] = []

  func userContentController(_ controller: WKUserContentController, didReceive message: WKScriptMessage) {
    guard let term = message.body as? String else { return }
    let regex = Regex<Substring>(verbatim: term).ignoresCase()
    results = lines.filter { $0.contains(regex) }
  }
}
