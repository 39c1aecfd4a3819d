import WebKit

@MainActor func showAccount(in web: WKWebView, host: String) {
  let address = "http://\(host)/account"  // expect: cleartext-http
  guard let url = URL(string: address) else { return }
  web.load(URLRequest(url: url))
}
