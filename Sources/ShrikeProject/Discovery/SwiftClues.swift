/// What a glance at the lines of a Swift file tells, for decisions that must be made before anything is parsed.
enum SwiftClues {
  /// Whether a file of this name describes a build, if it imports the library for that.
  static func mayBeManifest(_ name: String) -> Bool {
    name.hasPrefix("Package@swift-") || ["Package.swift", "Project.swift", "Workspace.swift"].contains(name)
  }

  /// Whether a line imports one of `modules`.
  static func imports(_ modules: [String], in text: [UInt8]) -> Bool {
    text.split(separator: .newline).contains { line in
      guard line.firstOffset(of: "import") != nil, !line.trimmed.starts(with: "/".utf8) else { return false }
      let words: [String] = words(in: line)
      return zip(words, words.dropFirst()).contains { $0 == "import" && modules.contains($1) }
    }
  }

  /// Whether the file holds an app's entry point, as opposed to that of a widget or a tool.
  static func startsApp(_ text: [UInt8]) -> Bool {
    var rest: ArraySlice<UInt8> = text[...]
    while let at = rest.firstIndex(of: UInt8(ascii: "@")) {
      rest = rest[(at + 1)...]
      let attribute: String = rest.prefix { $0.isWordPart }.text
      guard attribute == "main" || attribute.hasSuffix("ApplicationMain") else { continue }
      let before: ReversedCollection<ArraySlice<UInt8>>.SubSequence = text[..<at].suffix(200).reversed().prefix {
        $0 != .newline
      }
      if before.contains(UInt8(ascii: "/")) || before.contains(UInt8(ascii: "\"")) { continue }
      let heading: [String] = words(in: rest.prefix(400).prefix { $0 != UInt8(ascii: "{") })
      if heading.contains(where: { $0 == "App" || $0.hasSuffix("ApplicationDelegate") || $0.hasSuffix("AppDelegate") })
        || attribute != "main"
      {
        return true
      }
    }
    return false
  }

  private static func words(in text: ArraySlice<UInt8>) -> [String] { text.split { !$0.isWordPart }.map(\.text) }
}

extension FileProvider {
  /// A file's decoded text, or nil if it cannot be read. That is reported where the file is scanned.
  func text(at path: String) -> [UInt8]? {
    (try? read(path, limit: InputLimits.swiftFileBytes)).map { SourceText($0).bytes }
  }
}
