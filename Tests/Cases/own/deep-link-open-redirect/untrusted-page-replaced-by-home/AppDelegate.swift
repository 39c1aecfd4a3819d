import WebKit

final class AppDelegate: UIResponder, UIApplicationDelegate {
  let webView = WKWebView()

  func application(_ app: UIApplication, open url: URL, options: [UIApplication.OpenURLOptionsKey: Any] = [:]) -> Bool {
    let value = URLComponents(url: url, resolvingAgainstBaseURL: false)?.queryItems?.first { $0.name == "page" }?.value
    guard let requested = value.flatMap(URL.init(string:)) else { return false }
    let page = requested.isFirstParty ? requested : .home
    webView.load(URLRequest(url: page))
    return true
  }
}
