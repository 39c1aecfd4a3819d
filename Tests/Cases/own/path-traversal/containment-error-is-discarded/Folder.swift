import Foundation

struct Folder {
  let root: URL

  func requireInside(_ file: URL) throws {
    guard file.standardizedFileURL.path.hasPrefix(root.standardizedFileURL.path + "/") else {
      throw CocoaError(.fileWriteNoPermission)
    }
  }
}
