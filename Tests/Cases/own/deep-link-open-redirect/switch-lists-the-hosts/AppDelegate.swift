import UIKit
import WebKit

final class AppDelegate: UIResponder, UIApplicationDelegate {
  let browser = WKWebView()

  func application(_ app: UIApplication, open url: URL, options: [UIApplication.OpenURLOptionsKey: Any]) -> Bool {
    guard let page = URL(string: url.query ?? ""), page.scheme == "https" else { return false }
    switch page.host {
    case "help.example.com", "status.example.com":
      browser.load(URLRequest(url: page))
      return true
    default:
      return false
    }
  }
}
