import Foundation
import KeychainSwift

struct Login: Codable {
  let accessToken: String
  let issuedAt: Date
  let lifetime: TimeInterval

  var isStale: Bool { Date().timeIntervalSince(issuedAt) >= lifetime - 30 }

  static var saved: Login? {
    KeychainSwift().getData("login").flatMap { try? JSONDecoder().decode(Login.self, from: $0) }
  }
}
