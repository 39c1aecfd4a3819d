import Foundation
import ZIPFoundation

func unpack(_ archive: Archive, into library: URL) throws {
  for entry in archive where entry.type == .file {
    guard let target = library.child(entry.path) else { continue }
    _ = try archive.extract(entry, to: target)
  }
}
