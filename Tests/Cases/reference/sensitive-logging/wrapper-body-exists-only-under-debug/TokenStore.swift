final class TokenStore {
  private var accessToken = ""

  func replace(with accessToken: String) {
    self.accessToken = accessToken
    trace("New access token \(accessToken)")
  }
}
