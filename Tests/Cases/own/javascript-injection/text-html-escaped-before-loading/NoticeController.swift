import WebKit

final class NoticeController: UIViewController {
  private let webView = WKWebView()

  func load(_ url: URL) async throws {
    let notice = String(decoding: try await URLSession.shared.data(from: url).0, as: UTF8.self)
    webView.loadHTMLString("<body><pre>\(notice.htmlEscaped)</pre></body>", baseURL: nil)
  }
}
