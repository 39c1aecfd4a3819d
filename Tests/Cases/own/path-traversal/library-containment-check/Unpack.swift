import Foundation
import ZIPFoundation

func unpack(_ archive: Archive, into folder: URL) throws {
  for entry in archive {
    let target = folder.appendingPathComponent(entry.path)
    guard target.isContained(in: folder) else { continue }
    _ = try archive.extract(entry, to: target)
  }
}
