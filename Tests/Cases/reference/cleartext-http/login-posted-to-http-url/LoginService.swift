import Foundation

struct LoginService {
  func signIn(body: Data) async throws -> Data {
    var request = URLRequest(url: URL(string: "http://accounts.example.com/v1/login")!)  // expect: cleartext-http
    request.httpMethod = "POST"
    request.httpBody = body
    return try await URLSession.shared.data(for: request).0
  }
}
