import Foundation

struct Exports {
  let root: URL

  func read(filename: String) throws -> Data {
    precondition(!filename.contains("..") && !filename.utf8.contains(0x2F))
    return try Data(contentsOf: root.appendingPathComponent(filename))
  }
}
