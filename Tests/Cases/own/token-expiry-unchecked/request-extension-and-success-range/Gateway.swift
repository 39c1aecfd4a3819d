import Foundation
import KeychainAccess

actor Gateway {
  private let keychain = Keychain(service: "com.example.trips")

  func get(_ url: URL) async throws -> Data {
    var request = URLRequest(url: url)
    request.sign(with: keychain["access_token"] ?? "")
    let (body, reply) = try await URLSession.shared.data(for: request)
    guard let status = (reply as? HTTPURLResponse)?.statusCode, (200..<300).contains(status) else {
      throw URLError(.badServerResponse)
    }
    return body
  }
}
