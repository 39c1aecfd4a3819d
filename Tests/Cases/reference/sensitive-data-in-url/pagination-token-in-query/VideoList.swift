import Foundation

struct VideoList {
  let base = URL(string: "https://media.example.com/videos")!

  func page(after nextPageToken: String, sortKey: String) async throws -> Data {
    let url = base.appending(queryItems: [
      URLQueryItem(name: "pageToken", value: nextPageToken),
      URLQueryItem(name: "sortKey", value: sortKey),
    ])
    return try await URLSession.shared.data(from: url).0
  }
}
