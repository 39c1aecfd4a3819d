import Foundation

struct Release: Decodable {
  let volumeName: String
}

func install(from feed: URL) async throws {
  let (body, _) = try await URLSession.shared.data(from: feed)
  let release = try JSONDecoder().decode(Release.self, from: body)
  Shell.run("hdiutil detach \"/Volumes/\(release.volumeName)\"")
}
