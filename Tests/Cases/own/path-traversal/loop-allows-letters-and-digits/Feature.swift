import Foundation

func acceptable(_ name: String) -> Bool {
  for character in name {
    if !(character.isLetter || character.isNumber || character == "-") { return false }
  }
  return !name.isEmpty
}
func readNote(filename: String, in folder: URL) throws -> Data? {
  guard acceptable(filename) else { return nil }
  return try Data(contentsOf: folder.appendingPathComponent(filename))
}
