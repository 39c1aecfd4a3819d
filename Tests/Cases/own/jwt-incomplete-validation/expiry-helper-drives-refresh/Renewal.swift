import Foundation
import JWTDecode

struct Renewal {
  let renew: () async throws -> String

  func isTokenValid(_ token: String) -> Bool {
    guard let expiry = try? decode(jwt: token).expiresAt else { return false }
    return expiry.timeIntervalSinceNow > 60
  }

  func refreshIfNeeded(_ token: String) async throws -> String {
    isTokenValid(token) ? token : try await renew()
  }
}
