import Foundation

struct JournalStore {
  func save(privateNotes: Data, to file: URL) throws {
    try privateNotes.write(to: file, options: [.atomic, .completeFileProtection])
    try (file as NSURL).setResourceValue(URLFileProtection.complete, forKey: .fileProtectionKey)
  }
}
