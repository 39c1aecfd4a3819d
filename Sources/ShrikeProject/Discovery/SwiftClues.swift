import ShrikeOutline

/// What discovery must know of a Swift file before it is lowered.
///
/// This may run on every scan, so only the start of a file is parsed, and only if it has the right word.
enum SwiftClues {
  /// Whether a file of this name describes a build, if it imports the library for that.
  static func mayBeManifest(_ name: String) -> Bool {
    name.hasPrefix("Package@swift-") || ["Package.swift", "Project.swift", "Workspace.swift"].contains(name)
  }

  /// Whether a file with such a name is one. In UTF-16 that cannot be told, and reading it as one names the problem.
  static func isManifest(_ file: [UInt8]) -> Bool {
    imports(["PackageDescription", "ProjectDescription"], in: file) || SourceText(file).isOpaque
  }

  /// Whether the file imports one of `modules`.
  static func imports(_ modules: [StaticString], in file: [UInt8]) -> Bool {
    guard modules.contains(where: { file[...].firstOffset(of: $0) != nil }) else { return false }
    return outline(of: file, through: ["import"], upTo: .newline).map {
      !$0.imports.isDisjoint(with: modules.map(\.description))
    }
      ?? false
  }

  /// Whether the file holds an app's entry point, as opposed to that of a widget or a tool.
  static func startsApp(_ file: [UInt8]) -> Bool {
    outline(of: file, through: ["@main", "ApplicationMain"], upTo: UInt8(ascii: "{"))?.startsApp ?? false
  }

  /// The outline of the file through the last of `words`, and up to the next `end`.
  private static func outline(of file: [UInt8], through words: [StaticString], upTo end: UInt8) -> Outline? {
    let start: ArraySlice<UInt8> = file.prefix(InputLimits.manifestBytes)
    let mentions: [Int] = words.flatMap { word in
      sequence(state: 0) { next -> Int? in
        let found: Int? = start[next...].firstOffset(of: word)
        next = (found ?? 0) + 1
        return found
      }
    }
    guard let last = mentions.max() else { return nil }
    let headingEnd: Int = start[last...].firstIndex(of: end) ?? start.endIndex
    let text = SourceText(Array(file.prefix(headingEnd + 1)))
    return NestingCheck.refusal(of: text) == nil ? Outline(text.bytes) : nil
  }
}

extension FileProvider {
  package func startsApp(at path: String) -> Bool { SwiftClues.startsApp(source(at: path)) }

  /// A Swift file's bytes; none if it cannot be read, which is reported where the file is scanned.
  func source(at path: String) -> [UInt8] {
    (try? read(path, limit: InputLimits.swiftFileBytes)) ?? []
  }
}
