import Combine
import Foundation

final class AuthModel: ObservableObject {
  @Published var bearerToken: String? {
    didSet {
      UserDefaults.standard.set(bearerToken, forKey: "current")  // expect: credential-outside-keychain
    }
  }

  @Published var prefersDarkMode = false {
    didSet {
      UserDefaults.standard.set(prefersDarkMode, forKey: "dark")
    }
  }
}
