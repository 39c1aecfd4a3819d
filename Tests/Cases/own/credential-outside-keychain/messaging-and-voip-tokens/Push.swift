import Foundation
import PushKit

final class Push: NSObject {
  func received(fcmToken: String) {
    UserDefaults.standard.set(fcmToken, forKey: "fcmToken")
  }

  func pushRegistry(
    _ registry: PKPushRegistry, didUpdate credentials: PKPushCredentials, for type: PKPushType
  ) {
    UserDefaults.standard.set(credentials.token, forKey: "voipPushToken")
  }
}
