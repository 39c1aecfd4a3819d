import WebKit

final class AppDelegate: UIResponder, UIApplicationDelegate {
  private let webView = WKWebView()

  func application(
    _ application: UIApplication, continue userActivity: NSUserActivity,
    restorationHandler: @escaping ([UIUserActivityRestoring]?) -> Void
  ) -> Bool {
    guard let text = userActivity.webpageURL?.fragment, let partner = PartnerLink(text) else { return false }
    webView.load(URLRequest(url: partner.url))
    return true
  }
}
