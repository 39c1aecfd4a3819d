import UIKit

final class AppDelegate: UIResponder, UIApplicationDelegate {
  func application(_ app: UIApplication, open url: URL, options: [UIApplication.OpenURLOptionsKey: Any] = [:]) -> Bool {
    guard url.host == "article" else {
      NSLog("Unknown link \(url.absoluteString)")  // expect: format-string-injection
      return false
    }
    return true
  }
}
