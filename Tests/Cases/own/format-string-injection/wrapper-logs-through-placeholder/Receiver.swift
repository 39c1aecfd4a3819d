import UserNotifications
import os

private func note(_ message: String) {
  NSLog("%@", message)
  Logger().info("\(message)")
}

final class Receiver: UNNotificationServiceExtension {
  override func didReceive(
    _ request: UNNotificationRequest, withContentHandler handler: @escaping (UNNotificationContent) -> Void
  ) {
    note("Category \(request.content.userInfo["category"] ?? "none") is 100% delivered")
    handler(request.content)
  }
}
