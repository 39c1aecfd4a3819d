import WebKit

final class AppDelegate: UIResponder, UIApplicationDelegate {
  private let policy = HostPolicy()
  private lazy var browser = WKWebView(frame: .zero)

  func application(_ app: UIApplication, open url: URL, options: [UIApplication.OpenURLOptionsKey: Any] = [:]) -> Bool {
    guard let raw = URLComponents(string: url.absoluteString)?.queryItems?.first?.value,
      let target = URL(string: raw)
    else { return false }
    if !policy.permits(target) {
      NSLog("Unexpected help link")
      return false
    }
    browser.load(URLRequest(url: target))
    return true
  }
}
