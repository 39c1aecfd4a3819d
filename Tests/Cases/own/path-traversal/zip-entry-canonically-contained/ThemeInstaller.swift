import Foundation
import ZIPFoundation

func installTheme(from package: URL, into folder: URL) throws {
  let archive = try Archive(url: package, accessMode: .read)
  let root = folder.standardizedFileURL.resolvingSymlinksInPath()
  for entry in archive where entry.type == .file {
    let target = root.appendingPathComponent(entry.path).standardizedFileURL
      .resolvingSymlinksInPath()
    guard target.path.hasPrefix(root.path + "/") else { continue }
    _ = try archive.extract(entry, to: target)
  }
}
