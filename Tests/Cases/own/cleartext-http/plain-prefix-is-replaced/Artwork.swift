import Foundation

struct Artwork {
  private let legacyAddress = "http://images.example.com/cover.png"

  func load() async throws -> Data? {
    let address = legacyAddress.replacingOccurrences(of: "http://", with: "https://")
    guard let url = URL(string: address) else { return nil }
    return try await URLSession.shared.data(from: url).0
  }
}
