import WebKit

final class ChapterController: UIViewController {
  private let webView = WKWebView()

  func show(book: UUID) {
    let page = URL(fileURLWithPath: NSHomeDirectory()).appending(path: "Library/Books/\(book)/index.html")
    webView.loadFileURL(page, allowingReadAccessTo: page.deletingLastPathComponent())
  }
}
