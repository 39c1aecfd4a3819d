import Foundation
import KeychainAccess

struct Grant: Codable {
  let accessToken: String
  let refreshToken: String
  let expiresIn: Int

  static func saved() throws -> Grant? {
    guard let data = try Keychain(service: "com.example.music").getData("grant") else { return nil }
    return try JSONDecoder().decode(Grant.self, from: data)
  }
}
