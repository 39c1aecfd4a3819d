import Foundation

/// A value that tasks can share.
final class Locked<Value>: @unchecked Sendable {
  private let lock = NSLock()
  private var stored: Value

  init(_ value: Value) { stored = value }

  var value: Value {
    get { update { $0 } }
    set { update { $0 = newValue } }
  }

  func update<Result>(_ body: (inout Value) -> Result) -> Result { lock.withLock { body(&stored) } }
}

/// A linear congruential generator, so that a property test draws the same cases on every run.
struct SeededDraws {
  var state: UInt64

  mutating func number(below limit: Int) -> Int {
    state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return Int(state >> 33) % limit
  }

  mutating func one<Element>(of options: [Element]) -> Element { options[number(below: options.count)] }
}

/// Returns the error of the given type that `body` throws, or `nil`.
func thrown<Failure: Error>(_ type: Failure.Type, by body: () throws -> Any) -> Failure? {
  do { _ = try body() } catch { return error as? Failure }
  return nil
}

/// A temporary folder with a directory to confine, deep enough that a broken check still stays in the folder.
final class Sandbox: Sendable {
  let top: URL
  let root: URL
  let outside: URL

  init() throws {
    top = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString).resolvingSymlinksInPath()
    root = top.appendingPathComponent("1/2/3/4/5/6/7/8/base")
    outside = top.appendingPathComponent("1/2/3/4/5/6/7/8/base-old")
    for folder in [root, outside] {
      try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    }
    try Data("secret".utf8).write(to: outside.appendingPathComponent("s.txt"))
  }

  deinit { try? FileManager.default.removeItem(at: top) }

  /// Adds links in the root to the outside directory, to its file, and to a file there that does not exist.
  func addLinks() throws {
    for (name, target) in ["link": "", "file-link": "/s.txt", "dangling": "/new.txt"] {
      try FileManager.default.createSymbolicLink(
        atPath: root.path + "/" + name, withDestinationPath: outside.path + target)
    }
  }

  /// Every entry that is not beneath the root, with its contents.
  func everythingOutside() throws -> [String: Data] {
    let paths = try FileManager.default.subpathsOfDirectory(atPath: top.path).map { top.path + "/" + $0 }
    let others = paths.filter { !$0.utf8.starts(with: (root.path + "/").utf8) }
    return Dictionary(uniqueKeysWithValues: others.map { ($0, FileManager.default.contents(atPath: $0) ?? Data()) })
  }
}

/// Builds a token in compact form.
func jwt(_ claims: String, header: String = #"{"alg":"RS256"}"#, signature: String = "signature") -> String {
  [header, claims, signature].map {
    Data($0.utf8).base64EncodedString().replacingOccurrences(of: "+", with: "-")
      .replacingOccurrences(of: "/", with: "_").replacingOccurrences(of: "=", with: "")
  }.joined(separator: ".")
}
