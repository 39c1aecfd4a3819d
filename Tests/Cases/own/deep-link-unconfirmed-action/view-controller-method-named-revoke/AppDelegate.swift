import UIKit

extension UIViewController {
  /// Takes this screen away later, when the notice is posted.
  func revoke(when notice: Notification.Name) {
    NotificationCenter.default.addObserver(forName: notice, object: nil, queue: .main) { _ in
      self.dismiss(animated: true)
    }
  }
}

final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?

  func application(
    _ app: UIApplication, open url: URL, options: [UIApplication.OpenURLOptionsKey: Any] = [:]
  ) -> Bool {
    let screen = UIViewController()
    screen.revoke(when: Notification.Name("wentOffline"))
    window?.rootViewController?.present(screen, animated: true)
    return true
  }
}
