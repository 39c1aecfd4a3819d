import Foundation

struct AttachmentStore {
  private let folder = URL.documentsDirectory.appending(path: "Attachments")

  func keep(_ bytes: Data, as name: String) throws {
    try bytes.write(to: folder.appending(path: name), options: .completeFileProtection)  // expect: path-traversal
  }
}
