import Foundation

protocol KeyValueStore {
  func put(_ value: String, for key: String)
}

struct LocalStore: KeyValueStore {
  func put(_ value: String, for key: String) {
    UserDefaults.standard.set(value, forKey: key)
  }
}
