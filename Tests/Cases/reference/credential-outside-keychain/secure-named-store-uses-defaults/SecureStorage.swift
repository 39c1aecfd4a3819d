import Foundation

final class SecureStorage {
  static let shared = SecureStorage()

  subscript(name: String) -> String? {
    get { UserDefaults.standard.string(forKey: name) }
    set { UserDefaults.standard.set(newValue, forKey: name) }
  }
}
