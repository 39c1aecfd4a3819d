import WebKit

final class DraftBridge: NSObject, WKScriptMessageHandler {
  func userContentController(_ controller: WKUserContentController, didReceive message: WKScriptMessage) {
    guard let name = (message.body as? String).flatMap(DraftName.init(rawValue:)) else { return }
    try? FileManager.default.removeItem(at: URL.documentsDirectory.appending(path: "Drafts/\(name.rawValue).md"))
  }
}
