import WebKit

final class OfflineBridge: NSObject, WKScriptMessageHandler {
  private let root = NSHomeDirectory() + "/Library/Caches/Offline"
  var deliver: ((String) -> Void)?

  func userContentController(_ controller: WKUserContentController, didReceive message: WKScriptMessage) {
    guard let body = message.body as? [String: Any], let resource = body["resource"] as? String else { return }
    let text = try? String(contentsOfFile: "\(root)/\(resource)", encoding: .utf8)  // expect: path-traversal
    deliver?(text ?? "")
  }
}
