import Foundation

enum Keys {
  static let accessToken = "access_token"
  static let password = "password"
}

func noteMigratedItems() {
  UserDefaults.standard.set([Keys.accessToken, Keys.password], forKey: "migratedItems")
}
