import Foundation

struct Pages {
  let root: URL

  func contents(filename: String) -> Data? {
    let rule = NSPredicate(format: "SELF MATCHES %@", "[A-Za-z0-9_-]+\\.html")
    guard rule.evaluate(with: filename) else { return nil }
    return FileManager.default.contents(atPath: root.appendingPathComponent(filename).path)
  }
}
