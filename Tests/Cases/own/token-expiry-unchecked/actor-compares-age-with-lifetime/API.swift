import Foundation

func fetch(_ url: URL, tokens: Tokens) async throws -> Data {
  var request = URLRequest(url: url)
  let accessToken = try await tokens.current()
  request.setValue("Bearer \(accessToken)", forHTTPHeaderField: "Authorization")
  return try await URLSession.shared.data(for: request).0
}
