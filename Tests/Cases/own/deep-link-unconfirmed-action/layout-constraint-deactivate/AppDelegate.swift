import UIKit

final class AppDelegate: UIResponder, UIApplicationDelegate {
  var bannerConstraints: [NSLayoutConstraint] = []

  func application(
    _ app: UIApplication, open url: URL, options: [UIApplication.OpenURLOptionsKey: Any] = [:]
  ) -> Bool {
    NSLayoutConstraint.deactivate(bannerConstraints)
    return true
  }
}
