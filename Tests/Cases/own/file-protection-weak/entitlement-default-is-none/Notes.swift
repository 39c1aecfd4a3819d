import Foundation

func save(privateNotes: Data) throws {
  try privateNotes.write(to: URL.documentsDirectory.appending(path: "notes.json"))
}
