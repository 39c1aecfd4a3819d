import Foundation

struct Thumbnail: Decodable {
  enum Format: String, Decodable {
    case png, heic
  }
  let id: Int
  let format: Format
  let source: URL
}

func cacheThumbnail(from endpoint: URL) async throws {
  let (body, _) = try await URLSession.shared.data(from: endpoint)
  let thumbnail = try JSONDecoder().decode(Thumbnail.self, from: body)
  let (download, _) = try await URLSession.shared.download(from: thumbnail.source)
  let target = URL.cachesDirectory.appending(path: "\(thumbnail.id).\(thumbnail.format.rawValue)")
  try FileManager.default.moveItem(at: download, to: target)
}
