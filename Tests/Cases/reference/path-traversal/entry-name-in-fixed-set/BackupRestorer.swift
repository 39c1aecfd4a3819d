import Foundation
import ZIPFoundation

struct BackupRestorer {
  private let expected: Set<String> = ["layout.json", "wallpaper.png"]
  let destination: URL

  func restore(_ archive: Archive) throws {
    for entry in archive {
      guard entry.type == .file, expected.contains(entry.path) else { continue }
      _ = try archive.extract(entry, to: destination.appendingPathComponent(entry.path))
    }
  }
}
