import WebKit

final class AppDelegate: UIResponder, UIApplicationDelegate {
  let web = WKWebView()

  func application(
    _ app: UIApplication, open url: URL, options: [UIApplication.OpenURLOptionsKey: Any] = [:]
  ) -> Bool {
    var parts = URLComponents(string: "https://shop.example.com")
    parts?.path = url.parameter("path") ?? "/"
    parts?.queryItems = [URLQueryItem(name: "ref", value: url.parameter("ref"))]
    guard let page = parts?.url else { return false }
    web.load(URLRequest(url: page))
    return true
  }
}
