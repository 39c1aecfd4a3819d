import Foundation

struct MeterAPI {
  func readings() async throws -> Data {
    guard let login = Login.saved, !login.isStale else { throw URLError(.userAuthenticationRequired) }
    var request = URLRequest(url: URL(string: "https://api.example.com/readings")!)
    request.setValue("Bearer \(login.accessToken)", forHTTPHeaderField: "Authorization")
    return try await URLSession.shared.data(for: request).0
  }
}
