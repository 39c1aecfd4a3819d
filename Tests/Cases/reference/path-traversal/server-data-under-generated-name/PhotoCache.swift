import Foundation

struct Photo: Decodable {
  let originalName: String
  let jpeg: Data
}

actor PhotoCache {
  private var files: [String: URL] = [:]

  func fetch(_ url: URL) async throws {
    let (data, _) = try await URLSession.shared.data(from: url)
    let photo = try JSONDecoder().decode(Photo.self, from: data)
    let file = URL.cachesDirectory.appendingPathComponent(UUID().uuidString + ".jpg")
    try photo.jpeg.write(to: file)
    files[photo.originalName] = file
  }
}
