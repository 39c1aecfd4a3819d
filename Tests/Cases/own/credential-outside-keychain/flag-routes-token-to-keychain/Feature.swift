import Foundation
import KeychainAccess

func persist(_ value: String, slot: String, secure: Bool = false) {
  if secure {
    Keychain(service: "com.example.app")[slot] = value
  } else {
    UserDefaults.standard.set(value, forKey: slot)
  }
}
func signedIn(name: String, refreshToken: String) {
  persist(name, slot: "name")
  persist(refreshToken, slot: "grant", secure: true)
}
