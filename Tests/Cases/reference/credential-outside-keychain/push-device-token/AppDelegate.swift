import UIKit

final class AppDelegate: UIResponder, UIApplicationDelegate {
  func application(_ application: UIApplication, didRegisterForRemoteNotificationsWithDeviceToken deviceToken: Data) {
    let token = deviceToken.map { String(format: "%02x", $0) }.joined()
    guard token != UserDefaults.standard.string(forKey: "apnsToken") else { return }
    UserDefaults.standard.set(token, forKey: "apnsToken")
    NotificationCenter.default.post(name: Notification.Name("pushRegistrationChanged"), object: nil)
  }
}
