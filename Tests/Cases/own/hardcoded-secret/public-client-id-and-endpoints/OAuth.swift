import Foundation

enum OAuth {
  static let clientID = "7d41c9e2b8a05f36d1e94c7a"
  static let tokenEndpoint = "https://auth.example.com/oauth2/token"
  static let tokenType = "Bearer"
  static let clientSecret = ""
}
