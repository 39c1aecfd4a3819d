import UIKit
import UserNotifications

@main final class AppDelegate: UIResponder, UIApplicationDelegate, UNUserNotificationCenterDelegate {
  func remind() {
    let content = UNMutableNotificationContent()
    content.userInfo = ["folder": UUID().uuidString]
    UNUserNotificationCenter.current().add(UNNotificationRequest(identifier: "done", content: content, trigger: nil))
  }
  func userNotificationCenter(_ center: UNUserNotificationCenter, didReceive response: UNNotificationResponse) async {
    guard let folder = response.notification.request.content.userInfo["folder"] as? String else { return }
    try? FileManager.default.removeItem(at: URL.cachesDirectory.appendingPathComponent(folder))
  }
}
