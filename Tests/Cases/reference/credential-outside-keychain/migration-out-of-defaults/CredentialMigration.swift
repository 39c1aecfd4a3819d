import Foundation
import KeychainSwift

struct CredentialMigration {
  let keychain = KeychainSwift()
  let defaults = UserDefaults.standard

  func run() {
    if let accessToken = defaults.string(forKey: "accessToken") {
      keychain.set(accessToken, forKey: "accessToken", withAccess: .accessibleWhenUnlockedThisDeviceOnly)
    }
    defaults.removeObject(forKey: "accessToken")
    defaults.set(nil, forKey: "password")
    defaults.set("", forKey: "refreshToken")
  }
}
