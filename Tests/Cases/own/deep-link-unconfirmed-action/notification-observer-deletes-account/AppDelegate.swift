import UIKit

extension Notification.Name {
  static let closeRequested = Notification.Name("closeRequested")
}

final class AppDelegate: UIResponder, UIApplicationDelegate {
  func application(_ app: UIApplication, open url: URL, options: [UIApplication.OpenURLOptionsKey: Any]) -> Bool {
    if url.host == "close" { NotificationCenter.default.post(name: .closeRequested, object: nil) }
    return true
  }
}
