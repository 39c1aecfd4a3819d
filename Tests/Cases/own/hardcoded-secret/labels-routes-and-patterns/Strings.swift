import Foundation

enum Strings {
  static let password = "Password"
  static let wrongPassword = "That password is not correct."
  static let resetPassword = "/v2/account/reset-password"
  static let passwordPattern = "^(?=.*[A-Z])(?=.*[0-9]).{12,}$"
  static let apiKeyHeader = "X-Api-Key"
  static let passwordAlphabet = "ABCDEFGHJKLMNPQRSTUVWXYZabcdefghjkmnpqrstuvwxyz23456789"
}

struct Grant: Decodable {
  let accessToken: String
  let clientSecret: String

  enum CodingKeys: String, CodingKey {
    case accessToken = "access_token"
    case clientSecret = "client_secret"
  }
}
