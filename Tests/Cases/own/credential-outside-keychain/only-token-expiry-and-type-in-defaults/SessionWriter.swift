import Foundation
import KeychainSwift

struct OAuthToken: Decodable {
  let accessToken: String
  let tokenType: String
  let expiresIn: TimeInterval
}

struct SessionWriter {
  func save(_ token: OAuthToken) {
    KeychainSwift().set(token.accessToken, forKey: "accessToken")
    let defaults = UserDefaults.standard
    defaults.set(Date().addingTimeInterval(token.expiresIn), forKey: "accessTokenExpiry")
    defaults.set(token.tokenType, forKey: "tokenType")
    defaults.set(!token.accessToken.isEmpty, forKey: "hasAccessToken")
  }
}
