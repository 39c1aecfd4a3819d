import Foundation

struct Attachment: Decodable {
  let fileName: String
  let contents: Data
}

struct MailClient {
  let folder = URL.documentsDirectory.appending(path: "Attachments")

  func sync(from endpoint: URL) async throws {
    let (body, _) = try await URLSession.shared.data(from: endpoint)
    for attachment in try JSONDecoder().decode([Attachment].self, from: body) {
      let leaf = URL(fileURLWithPath: attachment.fileName).lastPathComponent
      try attachment.contents.write(to: folder.appending(path: leaf))
    }
  }
}
