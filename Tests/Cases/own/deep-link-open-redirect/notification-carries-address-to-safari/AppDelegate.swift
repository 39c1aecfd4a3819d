import UIKit

extension Notification.Name {
  static let showPromotion = Notification.Name("showPromotion")
}

final class AppDelegate: UIResponder, UIApplicationDelegate {
  func application(_ app: UIApplication, open url: URL, options: [UIApplication.OpenURLOptionsKey: Any]) -> Bool {
    var parameters: [String: String] = [:]
    for item in URLComponents(url: url, resolvingAgainstBaseURL: true)?.queryItems ?? [] {
      parameters[item.name] = item.value
    }
    guard let landing = parameters["landing"] else { return false }
    NotificationCenter.default.post(name: .showPromotion, object: nil, userInfo: ["address": landing])
    return true
  }
}
