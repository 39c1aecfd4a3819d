import KeychainAccess

final class SessionStore {
  private let keychain = Keychain(service: "com.example.gym")

  var token: String? {
    get { keychain["access_token"] }
    set { keychain["access_token"] = newValue }
  }
}
