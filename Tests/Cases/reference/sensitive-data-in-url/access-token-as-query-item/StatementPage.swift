import WebKit

struct StatementPage {
  let accessToken: String

  @MainActor func show(in webView: WKWebView) {
    var components = URLComponents(
      string: "https://bank.example.com/statements")!
    components.queryItems = [URLQueryItem(name: "lang", value: "en")]
    components.queryItems?.append(  // expect: sensitive-data-in-url
      URLQueryItem(name: "access_token", value: accessToken))
    webView.load(URLRequest(url: components.url!))
  }
}
