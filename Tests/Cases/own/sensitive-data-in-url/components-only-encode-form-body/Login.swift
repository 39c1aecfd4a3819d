import Foundation

func signIn(password: String) async throws -> Data {
  var form = URLComponents()
  form.queryItems = [URLQueryItem(name: "password", value: password)]
  var request = URLRequest(url: URL(string: "https://api.example.com/login")!)
  request.httpMethod = "POST"
  request.httpBody = form.percentEncodedQuery?.data(using: .utf8)
  return try await URLSession.shared.data(for: request).0
}
