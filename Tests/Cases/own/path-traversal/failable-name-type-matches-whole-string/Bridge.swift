import WebKit

final class Bridge: NSObject, WKScriptMessageHandler {
  func userContentController(_ controller: WKUserContentController, didReceive message: WKScriptMessage) {
    guard let body = message.body as? String, let name = ExportName(body) else { return }
    try? FileManager.default.removeItem(at: URL.temporaryDirectory.appending(path: name.text))
  }
}
