import FirebaseAuth
import Foundation

struct Backend {
  func profile() async throws -> Data {
    guard let token = try await Auth.auth().currentUser?.getIDToken() else {
      throw URLError(.userAuthenticationRequired)
    }
    var request = URLRequest(url: URL(string: "https://api.example.com/profile")!)
    request.setValue("Bearer \(token)", forHTTPHeaderField: "Authorization")
    return try await URLSession.shared.data(for: request).0
  }
}
