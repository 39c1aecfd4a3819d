import SafariServices
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?

  func application(
    _ app: UIApplication, open url: URL,
    options: [UIApplication.OpenURLOptionsKey: Any] = [:]
  ) -> Bool {
    let items = URLComponents(url: url, resolvingAgainstBaseURL: false)?
      .queryItems
    guard let raw = items?.first(where: { $0.name == "page" })?.value,
      let page = URL(string: raw),
      page.scheme == "https",
      let host = page.host, host.hasSuffix("example.com")
    else { return false }
    window?.rootViewController?.present(  // expect: deep-link-open-redirect
      SFSafariViewController(url: page), animated: true)
    return true
  }
}
