import Foundation
import ZIPFoundation

struct BookImporter {
  func unpack(_ archive: Archive, into folder: URL) throws {
    for entry in archive where entry.type == .file {
      _ = try archive.extract(entry, to: folder.child(entry.path))
    }
  }
}
