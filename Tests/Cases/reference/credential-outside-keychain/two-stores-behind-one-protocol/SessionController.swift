final class SessionController {
  private let settings: KeyValueStore = LocalStore()
  private let vault: KeyValueStore = VaultStore()

  func didSignIn(refreshToken: String, locale: String) {
    settings.put(locale, for: "locale")
    vault.put(refreshToken, for: "renewal")
  }
}
