import Foundation
import KeychainAccess

protocol KeyValueStore {
  func put(_ value: String, for key: String)
}

struct LocalStore: KeyValueStore {
  func put(_ value: String, for key: String) { UserDefaults.standard.set(value, forKey: key) }
}

struct VaultStore: KeyValueStore {
  func put(_ value: String, for key: String) { try? Keychain(service: "com.example.app").set(value, key: key) }
}
