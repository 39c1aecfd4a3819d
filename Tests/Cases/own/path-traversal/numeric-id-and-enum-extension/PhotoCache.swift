import Foundation

struct RemotePhoto: Decodable {
  enum Format: String, Decodable { case jpg, png, heic }
  let id: Int
  let format: Format
  let originalName: String
  let bytes: Data

  var cacheName: String { "\(id).\(format.rawValue)" }
}

struct PhotoCache {
  func fill(from url: URL) async throws {
    let (data, _) = try await URLSession.shared.data(from: url)
    for photo in try JSONDecoder().decode([RemotePhoto].self, from: data) {
      try photo.bytes.write(to: URL.cachesDirectory.appending(path: photo.cacheName))
    }
  }
}
