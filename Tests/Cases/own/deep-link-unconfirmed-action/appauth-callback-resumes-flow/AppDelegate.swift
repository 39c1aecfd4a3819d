import AppAuth
import UIKit

final class AppDelegate: UIResponder, UIApplicationDelegate {
  var flow: OIDExternalUserAgentSession?

  func application(
    _ app: UIApplication, open url: URL, options: [UIApplication.OpenURLOptionsKey: Any] = [:]
  ) -> Bool {
    guard flow?.resumeExternalUserAgentFlow(with: url) == true else { return false }
    flow = nil
    return true
  }
}
