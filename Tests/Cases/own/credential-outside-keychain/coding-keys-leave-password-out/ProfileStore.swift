import Foundation
import KeychainAccess

struct ProfileStore {
  func save(_ profile: ServerProfile) throws {
    try Keychain(service: profile.host).set(profile.password, key: profile.user)
    UserDefaults.standard.set(try JSONEncoder().encode(profile), forKey: "server")
  }
}
