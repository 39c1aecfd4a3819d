import Foundation

struct Album: Decodable {
  let coverPath: String
}

func cover(of endpoint: URL) async throws -> Data? {
  guard let cdn = URL(string: "https://cdn.example.com/covers") else { return nil }
  let (body, _) = try await URLSession.shared.data(from: endpoint)
  let album = try JSONDecoder().decode(Album.self, from: body)
  return try Data(contentsOf: cdn.appendingPathComponent(album.coverPath))
}
