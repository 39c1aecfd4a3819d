import Foundation

/// A pattern for paths, in the dialect of `.gitignore` with `{a,b}` added.
///
/// `*`, `?` and `[a-z]` stay within one name, and `**` spans folders. A pattern with no slash before its end matches a
/// name at any depth; any other starts at the base folder. A final slash matches folders only.
package struct Glob: Hashable, Encodable, Sendable {
  /// The pattern as it was written.
  package let pattern: String
  /// The folder that the pattern starts at. With none, it starts at the working directory and at each scanned root.
  package let base: String?
  /// Whether it starts with `!`, and so takes back what the patterns before it match.
  let isNegated: Bool
  /// For each choice among the braces, the patterns between the slashes.
  private let alternatives: [[String]]
  private let matchesOnlyFolders: Bool

  /// Compiles `pattern`. Any text is a pattern: a bracket or brace that is not closed stands for itself.
  package init(_ pattern: String, base: String? = nil) {
    self.pattern = pattern
    self.base = base
    matchesOnlyFolders = pattern.hasSuffix("/")
    isNegated = pattern.hasPrefix("!")
    alternatives = Self.expandingBraces(in: Self.composed(String(pattern.dropFirst(isNegated ? 1 : 0)))).map(
      Self.segments)
  }

  /// Whether the pattern matches `path`, given from the base folder, or a folder that holds it.
  package func matches(_ path: String, isFolder: Bool = false) -> Bool {
    let names: [String] = Path.components(of: Path.normalised(path))
    return names.indices.contains { matchesExactly(names[...$0], isFolder: isFolder || $0 < names.count - 1) }
  }

  /// Whether `globs` together match `path`: the last one that matches decides.
  package static func match(_ globs: [Glob], path: String) -> Bool {
    globs.last { $0.matches(path) }?.isNegated == false
  }

  /// Whether the pattern matches the path `names` itself. A match of a folder above it does not count.
  func matchesExactly(_ names: ArraySlice<String>, isFolder: Bool) -> Bool {
    guard isFolder || !matchesOnlyFolders else { return false }
    return alternatives.contains { segments in
      // Most entries differ in their own name, which is quick to find out.
      guard let last = segments.last, let name = names.last, Self.matches(name: name, pattern: last) else {
        return false
      }
      // The indices in `names` up to which the segments so far can match.
      var reached: [Int] = [names.startIndex]
      for segment in segments {
        guard let first = reached.first else { return false }
        reached =
          segment == "**"
          ? Array(first...names.endIndex)
          : reached.filter { $0 < names.endIndex && Self.matches(name: names[$0], pattern: segment) }.map { $0 + 1 }
      }
      return reached.last == names.endIndex
    }
  }

  /// Whether one name matches a pattern with `*`, `?` and `[a-z]`.
  static func matches(name: String, pattern: String) -> Bool { fnmatch(pattern, composed(name), 0) == 0 }

  /// Whether the pattern matches whatever is in the folder that `names` lead to, as `a/**` does for `a`.
  func matchesEverything(in names: ArraySlice<String>) -> Bool {
    // Only a wildcard can match this made-up name.
    pattern.hasSuffix("*") && matchesExactly(names + ["\u{1}\u{1}"], isFolder: false)
  }

  /// Macs store an accent apart from its letter, and keyboards type the two as one.
  private static func composed(_ text: String) -> String {
    text.utf8.allSatisfy { $0 < 0x80 } ? text : text.precomposedStringWithCanonicalMapping
  }

  private static func segments(of pattern: String) -> [String] {
    let written: [String] = Path.components(of: pattern)
    let isAnchored: Bool = written.count > 1 || Path.isAbsolute(pattern)
    var segments: [String] = written.filter { $0 != "." }
    if segments.isEmpty { return [] }
    // `a/**` is everything inside `a`, but not `a` itself.
    if segments.last == "**" { segments.append("*") }
    return isAnchored ? segments : ["**"] + segments
  }

  private static func expandingBraces(in pattern: String) -> [String] {
    var finished: [String] = []
    var pending: [String] = [pattern]
    for _ in 0..<2 * InputLimits.globAlternatives {
      guard let text = pending.popLast() else { return finished }
      guard let close = text.firstIndex(of: "}"), let open = text[..<close].lastIndex(of: "{") else {
        finished.append(text)
        continue
      }
      for choice in text[open..<close].dropFirst().split(separator: ",", omittingEmptySubsequences: false) {
        pending.append(String(text[..<open]) + choice + text[close...].dropFirst())
      }
    }
    return [pattern]
  }
}
