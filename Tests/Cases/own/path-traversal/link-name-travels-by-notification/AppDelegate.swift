import UIKit

extension Notification.Name {
  static let openDraft = Notification.Name("openDraft")
}

final class AppDelegate: UIResponder, UIApplicationDelegate {
  func application(
    _ app: UIApplication, open url: URL, options: [UIApplication.OpenURLOptionsKey: Any] = [:]
  ) -> Bool {
    guard let draft = url.parameter("draft") else { return false }
    NotificationCenter.default.post(name: .openDraft, object: nil, userInfo: ["draft": draft])
    return true
  }
}
