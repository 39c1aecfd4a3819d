import WebKit

final class UploadBridge: NSObject, WKScriptMessageHandler {
  func userContentController(
    _ controller: WKUserContentController, didReceive message: WKScriptMessage
  ) {
    guard let raw = message.body as? String, let slot = Slot(raw) else { return }
    var file = URL.temporaryDirectory
    file.appendPathComponent(slot.name)
    try? Data().write(to: file)
  }
}
