import Foundation

struct RememberMe {
  func enable(password: String) {
    let protected = Obfuscator.encrypt(password)
    UserDefaults.standard.setValue(protected, forKey: "remember_me")  // expect: credential-outside-keychain
  }
}
