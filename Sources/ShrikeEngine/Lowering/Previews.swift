import ShrikeProject

/// Empties previews before they are parsed. Lowering drops them anyway, and they are up to a tenth of a SwiftUI app.
package enum Previews {
  /// `text` with spaces for the body of each preview that is laid out plainly: it opens on a line that is not indented,
  /// and the next such line closes it. Any other is left to the parser.
  package static func erased(in text: [UInt8]) -> [UInt8] {
    guard text[...].firstOffset(of: "Preview") != nil else { return text }
    var result: [UInt8] = text
    var body: (start: Int, depth: Int)?
    for piece in Lexer.pieces(of: text[...]) where piece.kind == .code {
      for offset in piece.range {
        let byte: UInt8 = text[offset]
        if !byte.isSpace, offset == 0 || text[offset - 1] == .newline {
          if let body, body.depth == 1, byte == UInt8(ascii: "}"), body.start <= offset {
            for erased in body.start..<offset where text[erased] != .newline { result[erased] = UInt8(ascii: " ") }
          }
          let line: ArraySlice<UInt8> = text[offset...].prefix { $0 != .newline }
          body = opensPreview(line) ? (line.endIndex, 0) : nil
        }
        if byte == UInt8(ascii: "{") { body?.depth += 1 }
        if byte == UInt8(ascii: "}") { body?.depth -= 1 }
        if byte == .newline, body?.depth == 0 { body = nil }
      }
    }
    return result
  }

  private static func opensPreview(_ line: ArraySlice<UInt8>) -> Bool {
    guard line.last == UInt8(ascii: "{"), line.firstOffset(of: "//") == nil else { return false }
    if line.starts(with: "#Preview ".utf8) || line.starts(with: "#Preview(".utf8) { return true }
    guard line.starts(with: "struct ".utf8) else { return false }
    let words: [ArraySlice<UInt8>] = line.split { $0.isSpace || $0 == UInt8(ascii: ",") }
    return words.count > 3 && words[2].elementsEqual("PreviewProvider".utf8) && !words[1].contains(UInt8(ascii: "<"))
  }
}
