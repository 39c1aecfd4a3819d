import Foundation
import JWTDecode

final class Session {
  var accessToken = ""
  let refresh: () async throws -> String

  init(refresh: @escaping () async throws -> String) { self.refresh = refresh }

  private func isTokenValid(_ token: String) -> Bool {
    guard let expiry = try? decode(jwt: token).expiresAt else { return false }
    return expiry.timeIntervalSinceNow > 60
  }

  func freshToken() async throws -> String {
    if !isTokenValid(accessToken) { accessToken = try await refresh() }
    return accessToken
  }
}
