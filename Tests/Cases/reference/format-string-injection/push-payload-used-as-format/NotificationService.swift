import UserNotifications

final class NotificationService: UNNotificationServiceExtension {
  override func didReceive(
    _ request: UNNotificationRequest, withContentHandler contentHandler: @escaping (UNNotificationContent) -> Void
  ) {
    let content = UNMutableNotificationContent()
    if let template = request.content.userInfo["template"] as? String {
      content.body = String(format: template, Date().description)  // expect: format-string-injection
    }
    contentHandler(content)
  }
}
