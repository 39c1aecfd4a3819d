import FirebaseMessaging
import Foundation

final class PushRegistrar: NSObject, MessagingDelegate {
  func messaging(_ messaging: Messaging, didReceiveRegistrationToken fcmToken: String?) {
    guard let token = fcmToken else { return }
    UserDefaults.standard.set(token, forKey: "lastRegisteredToken")
  }
}
