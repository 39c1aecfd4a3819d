import WebKit

final class OfflineBridge: NSObject, WKScriptMessageHandler {
  private(set) var current: Data?

  func userContentController(_ controller: WKUserContentController, didReceive message: WKScriptMessage) {
    guard let resource = message.body as? String else { return }
    current = try? Data(contentsOf: URL.cachesDirectory.appendingPathComponent(resource.cacheKey))
  }
}
