import Foundation

struct Attachment: Decodable {
  let fileName: String
  let contents: Data
}

struct MailClient {
  let store = AttachmentStore()

  func sync(from endpoint: URL) async throws {
    let (body, _) = try await URLSession.shared.data(from: endpoint)
    for attachment in try JSONDecoder().decode([Attachment].self, from: body) {
      try store.keep(attachment.contents, as: attachment.fileName)
    }
  }
}
