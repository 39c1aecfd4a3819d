import Foundation

func legacyFeed() async throws -> Data {
  var parts = URLComponents(string: "http://feeds.example.com/news")!
  parts.scheme = "https"
  return try await URLSession.shared.data(from: parts.url!).0
}
