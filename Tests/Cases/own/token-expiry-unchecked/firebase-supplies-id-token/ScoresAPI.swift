import FirebaseAuth
import Foundation

struct ScoresAPI {
  func leaderboard() async throws -> Data {
    guard let user = Auth.auth().currentUser else { throw URLError(.userAuthenticationRequired) }
    let accessToken = try await user.getIDToken()
    var request = URLRequest(url: URL(string: "https://api.example.com/scores")!)
    request.setValue("Bearer \(accessToken)", forHTTPHeaderField: "Authorization")
    return try await URLSession.shared.data(for: request).0
  }
}
