import Foundation

struct Episode: Decodable {
  let title: String
  let notes: String
  var fileStem: String { title.filter { $0.isASCII && ($0.isLetter || $0.isNumber) } }
}

func saveNotes(from feed: URL) async throws {
  let (body, _) = try await URLSession.shared.data(from: feed)
  for episode in try JSONDecoder().decode([Episode].self, from: body) {
    let file = URL.cachesDirectory.appending(path: episode.fileStem + ".txt")
    try episode.notes.write(to: file, atomically: true, encoding: .utf8)
  }
}
