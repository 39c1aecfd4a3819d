/// A pattern for paths, in the dialect of `.gitignore` with `{a,b}` added.
///
/// `*`, `?` and `[a-z]` stay within one name, and `**` spans folders. A pattern with no slash before its end matches a
/// name at any depth; any other starts at the base folder. A final slash matches folders only.
package struct Glob: Hashable, Sendable {
  private enum Segment: Hashable, Sendable {
    case anyFolders
    case name(NamePattern)
  }

  /// The pattern as it was written.
  package let pattern: String
  /// The folder that the pattern starts at. With none, it starts at the working directory and at each scanned root.
  package let base: String?
  private let alternatives: [[Segment]]
  private let matchesOnlyFolders: Bool

  /// Compiles `pattern`. Any text is a pattern: a bracket or brace that is not closed stands for itself.
  package init(_ pattern: String, base: String? = nil, expandsBraces: Bool = true) {
    self.pattern = pattern
    self.base = base
    matchesOnlyFolders = pattern.hasSuffix("/")
    alternatives = (expandsBraces ? Self.expandingBraces(in: pattern) : [pattern]).map(Self.segments)
  }

  /// Whether the pattern matches `path`, given from the base folder, or a folder that holds it.
  package func matches(_ path: String, isFolder: Bool = false) -> Bool {
    let names: [String] = Path.components(of: Path.normalised(path))
    return names.indices.contains { matchesExactly(names[...$0], isFolder: isFolder || $0 < names.count - 1) }
  }

  /// Whether the pattern matches the entry that `names` lead to, leaving its folders aside.
  func matchesExactly(_ names: ArraySlice<String>, isFolder: Bool) -> Bool {
    guard isFolder || !matchesOnlyFolders else { return false }
    return alternatives.contains { segments in
      // Most entries differ in their own name, which is quicker to find out.
      if case .name(let pattern)? = segments.last, let name = names.last, !pattern.matches(name) { return false }
      return matchesWithWildcards(segments, names, wildcard: .anyFolders) { segment, name in
        if case .name(let pattern) = segment { pattern.matches(name) } else { false }
      }
    }
  }

  /// Whether the pattern matches whatever is in the folder that `names` lead to, as `a/**` does for `a`.
  func matchesEverything(in names: ArraySlice<String>) -> Bool {
    // No file has this name, and no pattern is written for it.
    pattern.hasSuffix("*") && matchesExactly(names + ["\0\0"], isFolder: false)
  }

  private static func segments(of pattern: String) -> [Segment] {
    let written: [String] = Path.components(of: pattern)
    let isAnchored: Bool = written.count > 1 || Path.isAbsolute(pattern)
    var segments: [Segment] = written.filter { $0 != "." }.map { $0 == "**" ? .anyFolders : .name(NamePattern($0)) }
    if segments.isEmpty { return [] }
    // `a/**` is everything inside `a`, but not `a` itself.
    if segments.last == .anyFolders { segments.append(.name(NamePattern("*"))) }
    return isAnchored ? segments : [.anyFolders] + segments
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

/// Matches `items` against `pattern`, where a wildcard takes any run of items. Only the latest wildcard is ever
/// retried, so the time is at most the product of the lengths.
func matchesWithWildcards<Part: Equatable, Item>(
  _ pattern: [Part], _ items: ArraySlice<Item>, wildcard: Part, accepts: (Part, Item) -> Bool
) -> Bool {
  var part: Int = 0
  var item: Int = items.startIndex
  var retry: (part: Int, item: Int)?
  while item < items.endIndex {
    if part < pattern.count, pattern[part] == wildcard {
      part += 1
      retry = (part, item)
    } else if part < pattern.count, accepts(pattern[part], items[item]) {
      part += 1
      item += 1
    } else if let last = retry {
      (part, item) = (last.part, last.item + 1)
      retry = (part, item)
    } else {
      return false
    }
  }
  return pattern[part...].allSatisfy { $0 == wildcard }
}
