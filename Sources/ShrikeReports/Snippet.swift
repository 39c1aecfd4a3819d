import ShrikeModel

/// One line of source as inert text, cut around the part that a location marks.
struct Snippet {
  /// The most scalars kept of each part, so that a generated line of a megabyte stays readable.
  private static let partLimit: Int = 120

  let before: String
  let marked: String
  let after: String

  init(line: String, marking location: Location) {
    let scalars: [Unicode.Scalar] = Array(line.unicodeScalars)
    let start: Int = min(max(location.column - 1, 0), scalars.count)
    let end: Int =
      location.endLine > location.line ? scalars.count : min(max(location.endColumn - 1, start), scalars.count)
    // A cut in the middle of `##[` would hide it from `inert`, so such a cut moves past it.
    let cuts: [Int] = [start, end].map { Self.cut(scalars, near: $0) }
    let markEnd: Int = min(cuts[1], cuts[0] + Self.partLimit)
    let head: ArraySlice<Unicode.Scalar> = scalars[..<cuts[0]].suffix(Self.partLimit)
    let tail: ArraySlice<Unicode.Scalar> = scalars[markEnd...].prefix(markEnd < cuts[1] ? 0 : Self.partLimit)
    before = (head.startIndex > 0 ? "…" : "") + Self.text(head)
    marked = Self.text(scalars[cuts[0]..<markEnd])
    after = Self.text(tail) + (tail.endIndex < scalars.count ? "…" : "")
  }

  /// A whole line with nothing marked.
  init(line: String) {
    self.init(line: line, marking: Location(path: "", line: 1, column: 1, endLine: 1, endColumn: 1))
  }

  var text: String { before + marked + after }

  /// The line without its indentation.
  var trimmed: String { String(text.drop { $0 == " " }) }

  /// The spaces that put a caret under the marked part.
  var padding: String { String(repeating: " ", count: Self.width(of: before)) }

  /// A caret and a wavy line as wide as the marked part.
  var underline: String { "^" + String(repeating: "~", count: max(Self.width(of: marked) - 1, 0)) }

  private static func cut(_ scalars: [Unicode.Scalar], near index: Int) -> Int {
    let next: Int = scalars[index...].firstIndex { $0 != "#" } ?? scalars.count
    let splitsCommand: Bool = index > 0 && scalars[index - 1] == "#" && next < scalars.count && scalars[next] == "["
    return splitsCommand ? next + 1 : index
  }

  private static func text(_ scalars: ArraySlice<Unicode.Scalar>) -> String {
    String(String.UnicodeScalarView(scalars)).inert
  }

  /// The cells that a terminal gives to `text`: two for an emoji or an East Asian character.
  private static func width(of text: String) -> Int {
    text.reduce(0) { width, character in width + (character.unicodeScalars.contains(where: isWide) ? 2 : 1) }
  }

  private static func isWide(_ scalar: Unicode.Scalar) -> Bool {
    switch scalar.value {
    case ..<0x1100: false
    case 0x1100...0x115f, 0x2e80...0xa4cf, 0xac00...0xd7a3, 0xf900...0xfaff, 0xfe0f, 0xff00...0xff60: true
    default: scalar.properties.isEmojiPresentation || scalar.properties.isIdeographic
    }
  }
}
