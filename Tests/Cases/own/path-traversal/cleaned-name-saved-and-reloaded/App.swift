import Foundation

struct Episode: Decodable { let id: String }

struct Saved: Codable {
  var episodeID: String
  var coverName: String?
}

final class Shelf {
  var saved: [Saved] = []
  let folder = FileManager.default.temporaryDirectory

  func add(from url: URL) async throws {
    let (data, _) = try await URLSession.shared.data(from: url)
    let episode = try JSONDecoder().decode(Episode.self, from: data)
    saved.append(Saved(episodeID: episode.id))
    let clean = episode.id.replacingOccurrences(of: "/", with: "_")
    saved[0].coverName = "\(clean).jpg"
    UserDefaults.standard.set(try JSONEncoder().encode(saved), forKey: "shelf")
  }

  func load() throws {
    guard let data = UserDefaults.standard.data(forKey: "shelf") else { return }
    saved = try JSONDecoder().decode([Saved].self, from: data)
  }

  func removeCover() throws {
    guard let name = saved.first?.coverName else { return }
    try FileManager.default.removeItem(at: folder.appendingPathComponent(name))
  }
}
