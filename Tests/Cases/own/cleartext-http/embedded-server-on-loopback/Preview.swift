import WebKit

final class BookPreview {
  private let host = "127.0.0.1"
  private let webView = WKWebView()

  func show(port: UInt16) {
    guard let page = URL(string: "http://\(host):\(port)/index.html") else { return }
    webView.load(URLRequest(url: page))
  }

  func ping() async throws { _ = try await URLSession.shared.data(from: URL(string: "http://[::1]:8080/ping")!) }
}
