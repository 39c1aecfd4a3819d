import WebKit

final class NotesBridge: NSObject, WKScriptMessageHandler {
  func userContentController(
    _ controller: WKUserContentController, didReceive message: WKScriptMessage
  ) {
    guard let name = (message.body as? String)?.removingPercentEncoding else { return }
    guard !name.isEmpty, !name.contains(".."), !name.contains("/") else { return }
    let note = URL.documentsDirectory.appending(path: name + ".txt")
    try? FileManager.default.removeItem(at: note)
  }
}
