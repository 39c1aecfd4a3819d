import Foundation

func fetch(_ url: URL, tokens: Tokens) async throws -> Data {
  let accessToken = try await tokens.current()
  var request = URLRequest(url: url)
  request.addValue("Bearer \(accessToken)", forHTTPHeaderField: "Authorization")
  return try await URLSession.shared.data(for: request).0
}
