import Foundation

struct Grant: Decodable { let accessToken: String }
func redeem(_ tokenRequest: URLRequest, at url: URL) async throws -> Data {
  let (reply, _) = try await URLSession.shared.data(for: tokenRequest)
  let grant = try JSONDecoder().decode(Grant.self, from: reply)
  var request = URLRequest(url: url)
  request.setValue("Bearer \(grant.accessToken)", forHTTPHeaderField: "Authorization")
  return try await URLSession.shared.data(for: request).0
}
