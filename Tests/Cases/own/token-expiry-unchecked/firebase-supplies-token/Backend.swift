import FirebaseAuth
import Foundation

func fetch(_ url: URL) async throws -> Data? {
  guard let token = try await Auth.auth().currentUser?.getIDToken() else { return nil }
  var request = URLRequest(url: url)
  request.setValue("Bearer \(token)", forHTTPHeaderField: "Authorization")
  return try await URLSession.shared.data(for: request).0
}
