// swift-format-ignore-file: ReplaceForEachWithForLoop

import WebKit

final class AppDelegate: UIResponder, UIApplicationDelegate {
  private let loginView = WKWebView()

  func application(_ app: UIApplication, open url: URL, options: [UIApplication.OpenURLOptionsKey: Any] = [:]) -> Bool {
    var values: [String: String] = [:]
    URLComponents(url: url, resolvingAgainstBaseURL: false)?.queryItems?.forEach { values[$0.name] = $0.value }
    let server = values["server"] ?? "login.example.com"
    guard let page = URL(string: "https://\(server)/sso/start") else { return false }
    loginView.load(URLRequest(url: page))  // expect: deep-link-open-redirect
    return true
  }
}
