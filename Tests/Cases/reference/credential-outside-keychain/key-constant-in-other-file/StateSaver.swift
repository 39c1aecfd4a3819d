import Foundation

struct StateSaver {
  func persist(_ first: String, _ second: Int) {
    UserDefaults.standard.set(first, forKey: Keys.primary)  // expect: credential-outside-keychain
    UserDefaults.standard.set(second, forKey: Keys.secondary)
  }
}
