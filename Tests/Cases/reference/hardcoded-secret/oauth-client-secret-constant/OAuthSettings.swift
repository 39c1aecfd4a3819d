import Foundation

enum OAuthSettings {
  static let clientID = "ios-app"
  static let clientSecret = "vQ7nK2xR9mT4bW8zL1cH6dJ3fS5gY0pA"  // expect: hardcoded-secret
  static let tokenURL = URL(string: "https://auth.example.com/token")!

  static var body: Data {
    Data("grant_type=client_credentials&client_id=\(clientID)&client_secret=\(clientSecret)".utf8)
  }
}
