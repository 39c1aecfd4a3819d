import Foundation

struct Workspace {
  let root: URL

  func read(relativePath: String) throws -> Data? {
    guard let file = locate(relativePath) else { return nil }
    return try Data(contentsOf: file)
  }

  private func locate(_ name: String) -> URL? {
    let base = root.standardizedFileURL.resolvingSymlinksInPath()
    let file = base.appendingPathComponent(name).standardizedFileURL.resolvingSymlinksInPath()
    return file.pathComponents.starts(with: base.pathComponents) ? file : nil
  }
}
