import Foundation

struct PlaylistClient {
  func playlists() async throws -> Data {
    guard let grant = try Grant.saved() else { throw URLError(.userAuthenticationRequired) }
    var request = URLRequest(url: URL(string: "https://api.example.com/playlists")!)
    request.allHTTPHeaderFields = ["Authorization": "Bearer \(grant.accessToken)"]  // expect: token-expiry-unchecked
    return try await URLSession.shared.data(for: request).0
  }
}
