import ShrikeModel

/// A file's text as valid UTF-8 with `\n` line ends, however it was saved. Every `Span` is an offset into `bytes`.
///
/// The lines are those of the original. Merge markers are blanked, and a binary property list has no text.
package struct SourceText: Sendable {
  /// A place in the text. Everything counts from 1.
  package struct Position: Hashable, Sendable {
    package let line: Int
    /// The column in Unicode scalars.
    package let column: Int
  }

  package let bytes: [UInt8]
  private let original: [UInt8]
  private let lineStarts: [Int]

  /// Decodes UTF-8, UTF-16, UTF-32 or Latin-1, with any line ends. Any bytes give some text.
  package init(_ original: [UInt8]) {
    self.original = original
    var bytes: [UInt8] = []
    if Self.needsNoDecoding(original) {
      bytes = original
    } else if !BinaryPropertyReader.recognises(original) {
      bytes.reserveCapacity(original.count)
      Self.forEachScalar(in: original) { scalar, _ in UTF8.encode(scalar) { bytes.append($0) } }
    }
    var lineStarts: [Int] = [0]
    for offset in bytes.indices where bytes[offset] == .newline { lineStarts.append(offset + 1) }
    for line in MergeMarkers.lines(in: bytes, lineStarts: lineStarts) {
      let end: Int = line + 1 < lineStarts.count ? lineStarts[line + 1] - 1 : bytes.count
      for offset in lineStarts[line]..<end { bytes[offset] = .space }
    }
    self.bytes = bytes
    self.lineStarts = lineStarts
  }

  /// The number of lines; a final line break starts no further one.
  package var lineCount: Int { lineStarts.count - (lineStarts.last == bytes.count ? 1 : 0) }

  /// The line that holds `offset`. An offset outside the text counts as its nearest end.
  package func line(at offset: Int) -> Int {
    var low: Int = 1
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

  /// The original file with `edits` made in its own encoding and line ends, and every other byte as it was.
  ///
  /// Nil if edits overlap, one does not lie on the text's characters, or the encoding cannot hold a replacement.
  package func applying(_ edits: [Fix.Edit]) -> [UInt8]? {
    if BinaryPropertyReader.recognises(original) { return edits.isEmpty ? original : nil }
    let wanted: Set<Int> = Set(edits.flatMap { [$0.span.start, $0.span.end] })
    var originalOffsets: [Int: Int] = [bytes.count: original.count]
    var lineBreak: [UInt8]?
    var offset: Int = 0
    Self.forEachScalar(in: original) { scalar, stored in
      if wanted.contains(offset) { originalOffsets[offset] = stored.lowerBound }
      if scalar == "\n", lineBreak == nil { lineBreak = Array(original[stored]) }
      offset += UTF8.width(scalar)
    }

    let encoding: TextEncoding = TextEncoding.detect(original).encoding
    let isLegacy: Bool = !TextEncoding.isValidUTF8(original)
    let separator: [UInt8] = lineBreak ?? encoding.encode("\n", isLegacy: false) ?? []
    var result: [UInt8] = []
    var copied: Int = 0
    for edit in edits.sorted(by: { $0.span < $1.span }) {
      guard let start = originalOffsets[edit.span.start], let end = originalOffsets[edit.span.end],
        copied <= start, start <= end
      else { return nil }
      let lines: [Substring] = edit.replacement.split(separator: "\n", omittingEmptySubsequences: false)
      let encoded: [[UInt8]] = lines.compactMap { encoding.encode(String($0), isLegacy: isLegacy) }
      guard encoded.count == lines.count else { return nil }
      result += original[copied..<start]
      result += encoded.joined(separator: separator)
      copied = end
    }
    return result + original[copied...]
  }

  private static func needsNoDecoding(_ file: [UInt8]) -> Bool {
    TextEncoding.detect(file) == (.bytes, 0) && !BinaryPropertyReader.recognises(file)
      && !file.contains(.carriageReturn) && TextEncoding.isValidUTF8(file)
  }

  /// Gives each scalar, with any kind of line break as `\n`, and the bytes of `file` that store it.
  private static func forEachScalar(in file: [UInt8], _ body: (Unicode.Scalar, Range<Int>) -> Void) {
    let (encoding, markLength): (TextEncoding, Int) = TextEncoding.detect(file)
    var offset: Int = markLength
    while offset < file.count {
      var (scalar, length): (Unicode.Scalar, Int) = encoding.scalar(in: file, at: offset)
      if scalar == "\r" {
        scalar = "\n"
        if offset + length < file.count, case ("\n", let more) = encoding.scalar(in: file, at: offset + length) {
          length += more
        }
      }
      body(scalar, offset..<offset + length)
      offset += length
    }
  }
}
