import Foundation

final class VisitNotes {
  private var file: URL { URL.documentsDirectory.appending(path: "medical-notes.txt") }

  func save(diagnosis: String) throws {
    try diagnosis.write(to: file, atomically: true, encoding: .utf8)
    try file.lockWithDevice()
  }
}
