final class Preferences {
  @Stored("auth_token") var authToken: String?

  func signedIn(with accessToken: String) {
    authToken = accessToken
  }
}
