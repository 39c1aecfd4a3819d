import Foundation

func cacheFeed(from url: URL, accessToken: String) async throws {
  var request = URLRequest(url: url)
  request.setValue("Bearer \(accessToken)", forHTTPHeaderField: "Authorization")
  let (feed, _) = try await URLSession.shared.data(for: request)
  try feed.write(to: URL.cachesDirectory.appendingPathComponent("feed.json"))
}
