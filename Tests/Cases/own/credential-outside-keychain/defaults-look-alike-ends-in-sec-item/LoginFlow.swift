import Foundation

struct LoginFlow {
  let defaults = Preferences.standard

  func finish(authToken: String, email: String) {
    defaults.set(authToken, forKey: "authToken")
    UserDefaults.standard.set(email, forKey: "lastEmail")
  }
}
