final class Preferences {
  @Stored("accent") var accentName: String?
  @Stored("auth_token") var authToken: String?  // expect: credential-outside-keychain
  @Stored("launches") var launchCount: Int?
}
