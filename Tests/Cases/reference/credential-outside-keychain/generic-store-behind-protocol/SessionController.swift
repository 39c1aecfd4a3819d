final class SessionController {
  private let store: KeyValueStore = LocalStore()

  func didSignIn(refreshToken: String, locale: String) {
    store.put(locale, for: "locale")
    store.put(refreshToken, for: "renewal")  // expect: credential-outside-keychain
  }
}
