import Foundation
import Valet

struct Token {
  let accessToken: String
  let expiresAt: Date
  let tokenType: String
}

struct Session {
  let valet: Valet
  let defaults = UserDefaults.standard

  func begin(_ token: Token) throws {
    try valet.setString(token.accessToken, forKey: "accessToken")
    defaults.set(token.expiresAt, forKey: "accessTokenExpiry")
    defaults.set(token.tokenType, forKey: "tokenType")
    defaults.set(!token.accessToken.isEmpty, forKey: "hasAccessToken")
  }

  func end() { defaults.set(nil, forKey: "accessToken") }
}
