import UIKit

protocol Session {
  func signOut()
}

final class AppDelegate: UIResponder, UIApplicationDelegate {
  var prompts: Prompts!
  var session: Session!

  func application(_ app: UIApplication, open url: URL, options: [UIApplication.OpenURLOptionsKey: Any]) -> Bool {
    guard url.host == "signout" else { return false }
    prompts.show("Sign out?") { self.session.signOut() }
    return true
  }
}
