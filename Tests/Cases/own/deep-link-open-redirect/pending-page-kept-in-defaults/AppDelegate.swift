import UIKit

final class AppDelegate: UIResponder, UIApplicationDelegate {
  func application(
    _ app: UIApplication, open url: URL, options: [UIApplication.OpenURLOptionsKey: Any] = [:]
  ) -> Bool {
    UserDefaults.standard.set(url.parameter("continue"), forKey: "afterLogin")
    return true
  }
}
