import Foundation
import ShrikeModel

/// A file's text as valid UTF-8, with `\n` line ends and no byte order mark. Every `Span` is an offset into `bytes`.
///
/// The lines are those of the file. Merge markers are blanked, and a binary property list has no text.
package struct SourceText: Sendable {
  /// A place in the text. Everything counts from 1.
  package struct Position: Hashable, Sendable {
    package let line: Int
    /// The column in Unicode scalars.
    package let column: Int
  }

  /// What to tell the user about a file for which `isUTF8` is false.
  package static let notUTF8: String = "not UTF-8 text, so findings may be missing; save it as UTF-8"

  private static let byteOrderMark: [UInt8] = [0xEF, 0xBB, 0xBF]

  package let bytes: [UInt8]
  /// False if the file has invalid bytes, each of which became U+FFFD, or zeros, as UTF-16 has.
  package let isUTF8: Bool
  private let original: [UInt8]
  private let lineStarts: [Int]

  /// Reads `original` as UTF-8 with any line ends. Any bytes give some text.
  package init(_ original: [UInt8]) {
    self.original = original
    var bytes: [UInt8] = original.starts(with: "bplist0".utf8) ? [] : Array(original[...].text.utf8)
    isUTF8 = bytes == original && bytes[...].firstOffset(of: "\0") == nil
    if bytes.starts(with: Self.byteOrderMark) { bytes.removeFirst(Self.byteOrderMark.count) }
    if bytes[...].firstOffset(of: "\r") != nil {
      bytes = Array(Self.lines(of: bytes[...]).joined(separator: [.newline]))
    }
    var lineStarts: [Int] = [0]
    while let end = bytes[lineStarts[lineStarts.count - 1]...].firstOffset(of: "\n") { lineStarts.append(end + 1) }
    for line in MergeMarkers.lines(in: bytes, lineStarts: lineStarts) {
      let end: Int = line + 1 < lineStarts.count ? lineStarts[line + 1] - 1 : bytes.count
      for offset in lineStarts[line]..<end { bytes[offset] = .space }
    }
    self.bytes = bytes
    self.lineStarts = lineStarts
  }

  /// Whether the file is a binary property list or has zeros, as UTF-16 does. Then `bytes` say nothing of its content.
  package var isOpaque: Bool { !isUTF8 && (bytes.isEmpty || bytes.contains(0)) }

  /// What to give one of Foundation's readers: the text, or an opaque file as it is, which they decode themselves.
  package var data: Data { Data(isOpaque ? original : bytes) }

  /// The number of lines; a final line break starts no further one.
  package var lineCount: Int { lineStarts.count - (lineStarts.last == bytes.count ? 1 : 0) }

  /// The line that holds `offset`. An offset outside the text counts as its nearest end.
  package func line(at offset: Int) -> Int {
    var low = 1
    var high: Int = lineStarts.count
    while low < high {
      let middle: Int = (low + high) / 2
      if lineStarts[middle] <= offset { low = middle + 1 } else { high = middle }
    }
    return low
  }

  /// The line and column of `offset`.
  package func position(at offset: Int) -> Position {
    let line: Int = line(at: offset)
    let before: ArraySlice<UInt8> = bytes[lineStarts[line - 1]..<min(max(offset, 0), bytes.count)]
    return Position(line: line, column: before.count { !UTF8.isContinuation($0) } + 1)
  }

  /// The offsets of a line without its break; empty if there is no such line.
  package func range(ofLine line: Int) -> Range<Int> {
    guard line >= 1, line <= lineStarts.count else { return bytes.count..<bytes.count }
    return lineStarts[line - 1]..<(line < lineStarts.count ? lineStarts[line] - 1 : bytes.count)
  }

  /// A line's text without its break.
  package func text(ofLine line: Int) -> String { bytes[range(ofLine: line)].text }

  /// The text of a span, cut to the file.
  package func text(of span: Span) -> String {
    bytes[(span.start..<max(span.start, span.end)).clamped(to: bytes.indices)].text
  }

  /// The file with `edits` made, in its own line ends, and every other byte as it was.
  ///
  /// Nil if the file is not UTF-8, if edits overlap, or if one starts or ends within a character.
  package func applying(_ edits: [Fix.Edit]) -> [UInt8]? {
    if edits.isEmpty { return original }
    guard isUTF8 else { return nil }
    let markLength: Int = original.starts(with: Self.byteOrderMark) ? Self.byteOrderMark.count : 0
    let lines: [ArraySlice<UInt8>] = Self.lines(of: original[markLength...])
    let lineBreak: ArraySlice<UInt8> = lines.count > 1 ? original[lines[0].endIndex..<lines[1].startIndex] : [.newline]
    func originalOffset(of offset: Int) -> Int? {
      guard offset == bytes.count || (bytes.indices.contains(offset) && !UTF8.isContinuation(bytes[offset])) else {
        return nil
      }
      let index: Int = line(at: offset) - 1
      return lines[index].startIndex + offset - lineStarts[index]
    }
    var result: [UInt8] = []
    var copied = 0
    for edit in edits.sorted(by: { $0.span < $1.span }) {
      guard let start = originalOffset(of: edit.span.start), let end = originalOffset(of: edit.span.end),
        copied <= start, start <= end
      else { return nil }
      result += original[copied..<start]
      result += Self.lines(of: ArraySlice(edit.replacement.utf8)).joined(separator: lineBreak)
      copied = end
    }
    return result + original[copied...]
  }

  /// The lines without their LF, CRLF or CR. They keep their indices.
  private static func lines(of text: ArraySlice<UInt8>) -> [ArraySlice<UInt8>] {
    var lines: [ArraySlice<UInt8>] = []
    var rest: ArraySlice<UInt8> = text
    while let end = rest.firstIndex(where: { $0 == .newline || $0 == .carriageReturn }) {
      lines.append(rest[..<end])
      rest = rest[end...].dropFirst(rest[end...].starts(with: [.carriageReturn, .newline]) ? 2 : 1)
    }
    return lines + [rest]
  }
}

extension SourceText {
  /// The text of a file that describes a build. Its readers have no time limit, so it must be small.
  init(manifest file: [UInt8]) throws(ReadError) {
    guard file.count <= InputLimits.manifestBytes else {
      throw ReadError("larger than the limit of \(InputLimits.manifestBytes >> 10) KB for a manifest")
    }
    self.init(file)
    guard !isOpaque else { throw ReadError("not UTF-8 text") }
  }
}
