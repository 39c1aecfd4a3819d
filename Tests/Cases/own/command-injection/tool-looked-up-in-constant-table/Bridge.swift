import WebKit

final class Bridge: NSObject, WKScriptMessageHandler {
  private let tools = ["date": "/bin/date", "uptime": "/usr/bin/uptime"]
  func userContentController(_ c: WKUserContentController, didReceive message: WKScriptMessage) {
    guard let name = message.body as? String, let path = tools[name] else { return }
    _ = try? Process.run(URL(fileURLWithPath: path), arguments: [])
  }
}
