import Kingfisher
import UserNotifications

final class Service: UNNotificationServiceExtension {
  override func didReceive(
    _ request: UNNotificationRequest, withContentHandler done: @escaping (UNNotificationContent) -> Void
  ) {
    guard let address = request.content.userInfo["avatar"] as? String else { return }
    let cached = ImageCache.default.cachePath(forKey: address)
    _ = UIImage(contentsOfFile: cached)
  }
}
