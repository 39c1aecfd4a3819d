import Foundation

struct JournalStore {
  let file = URL.documentsDirectory.appendingPathComponent("therapy-journal.json")

  func save(privateNotes: [String]) throws {
    let bytes = try JSONEncoder().encode(privateNotes)
    try bytes.write(to: file, options: [.atomic, .noFileProtection])  // expect: file-protection-weak
  }
}
