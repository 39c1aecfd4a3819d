import Foundation

enum Changelog {
  static let forgeApiToken: String? = nil

  // The header is never set.
  static func load() async throws -> Data {
    var request = URLRequest(url: URL(string: "https://forge.example.com/tags")!)
    if let token = Self.forgeApiToken {
      request.setValue("Bearer \(token)", forHTTPHeaderField: "Authorization")
    }
    return try await URLSession.shared.data(for: request).0
  }
}
