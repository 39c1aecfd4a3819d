import Foundation
import JWTDecode

actor TokenKeeper {
  private var accessToken: String
  private let refresh: () async throws -> String

  init(accessToken: String, refresh: @escaping () async throws -> String) {
    self.accessToken = accessToken
    self.refresh = refresh
  }

  func current() async throws -> String {
    if !isTokenValid(accessToken) { accessToken = try await refresh() }
    return accessToken
  }

  private func isTokenValid(_ token: String) -> Bool {
    guard let expiry = (try? decode(jwt: token))?.expiresAt else { return false }
    return expiry.timeIntervalSinceNow > 120
  }
}
