import Foundation

func renew(refreshToken: String) async throws -> Data {
  var form = URLComponents()
  form.queryItems = [
    URLQueryItem(name: "grant_type", value: "refresh_token"), URLQueryItem(name: "refresh_token", value: refreshToken),
  ]
  var request = URLRequest(url: URL(string: "https://id.example.com/token")!)
  request.httpMethod = "POST"
  request.httpBody = form.percentEncodedQuery?.data(using: .utf8)
  return try await URLSession.shared.data(for: request).0
}
