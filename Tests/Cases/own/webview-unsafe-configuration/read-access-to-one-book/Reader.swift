import WebKit

final class Reader {
  private let webView = WKWebView()

  func open(book: UUID) {
    let home = URL(fileURLWithPath: NSHomeDirectory())
    let page = home.appendingPathComponent("Library/Books/\(book.uuidString)/index.html")
    webView.loadFileURL(page, allowingReadAccessTo: page.deletingLastPathComponent())
  }
}
