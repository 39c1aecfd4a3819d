import WebKit

final class ReaderBridge: NSObject, WKScriptMessageHandler {
  func userContentController(_ controller: WKUserContentController, didReceive message: WKScriptMessage) {
    guard let body = message.body as? [String: Any], let offset = body["offset"] as? Double else { return }
    let isDark = body["theme"] as? String == "dark"
    message.webView?.evaluateJavaScript("restore(\(offset), \(isDark))")
  }

  func measure(_ webView: WKWebView) async throws -> Double? {
    try await webView.evaluateJavaScript("document.body.scrollHeight") as? Double
  }
}
