import Auth0
import Foundation

final class ClinicAPI {
  private let credentialsManager = CredentialsManager(authentication: Auth0.authentication())

  func appointments() async throws -> Data {
    let credentials = try await credentialsManager.credentials(minTTL: 60)
    var request = URLRequest(url: URL(string: "https://api.example.com/appointments")!)
    request.setValue("Bearer \(credentials.accessToken)", forHTTPHeaderField: "Authorization")
    return try await URLSession.shared.data(for: request).0
  }
}
