import Foundation

struct Episode: Decodable {
  let title: String
  let audio: URL
}

struct EpisodeDownloader {
  func download(feed: URL) async throws {
    let episode = try JSONDecoder().decode(Episode.self, from: try await URLSession.shared.data(from: feed).0)
    let (temporary, _) = try await URLSession.shared.download(from: episode.audio)
    try FileManager.default.moveItem(
      at: temporary, to: URL.documentsDirectory.appending(path: episode.title.slug + ".mp3"))
  }
}
