import Foundation

func noteSignIn(accessToken: String?, password: String, tokenExpiry: Date) {
  let defaults = UserDefaults.standard
  defaults.set(accessToken != nil, forKey: "hasAccessToken")
  defaults.set(!password.isEmpty, forKey: "hasPassword")
  defaults.set(tokenExpiry, forKey: "tokenExpiryDate")
}
