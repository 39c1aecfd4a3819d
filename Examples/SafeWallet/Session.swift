import Foundation
import ShrikeKit

/// The user's login.
struct Session {
  private struct Profile: Decodable {
    let name: String?
  }

  let refresher: TokenRefresher = TokenRefresher(
    tokenEndpoint: URL(string: "https://id.example.com/token")!, clientID: "wallet-ios",
    storage: KeychainStore(service: "com.example.wallet"))

  /// Keeps the tokens from the login server's reply.
  func start(with body: Data) async throws {
    try await refresher.logIn(with: OAuthTokens(response: body))
  }

  /// The name to greet the user by. Unverified claims are good enough to show, and decide nothing.
  func displayName() async throws -> String? {
    let claims: UnverifiedClaims = try UnverifiedClaims(jwt: await refresher.accessToken())
    try claims.check(issuer: "https://id.example.com", audience: "https://api.example.com")
    return try claims.decode(Profile.self).name
  }
}
