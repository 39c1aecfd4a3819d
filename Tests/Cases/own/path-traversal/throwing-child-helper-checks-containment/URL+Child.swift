import Foundation

extension URL {
  func child(_ relative: String) throws -> URL {
    let root = standardizedFileURL.resolvingSymlinksInPath()
    let candidate = root.appendingPathComponent(relative).standardizedFileURL.resolvingSymlinksInPath()
    guard candidate.pathComponents.starts(with: root.pathComponents) else {
      throw CocoaError(.fileWriteInvalidFileName)
    }
    return candidate
  }
}
