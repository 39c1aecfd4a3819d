import WebKit

final class PreviewBridge: NSObject, WKScriptMessageHandler {
  private let previews = URL.cachesDirectory.appendingPathComponent("previews")
  private(set) var current: Data?

  func userContentController(_ controller: WKUserContentController, didReceive message: WKScriptMessage) {
    guard let requested = message.body as? String else { return }
    let cleaned = requested.replacingOccurrences(of: "../", with: "")
    current = try? Data(contentsOf: previews.appendingPathComponent(cleaned))  // expect: path-traversal
  }
}
