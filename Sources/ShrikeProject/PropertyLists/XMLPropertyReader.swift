import ShrikeModel

/// Reads a property list in XML.
struct XMLPropertyReader {
  private var scanner: XMLScanner
  private let path: String
  private var valueCount: Int = 0

  init(_ bytes: [UInt8], path: String) {
    scanner = XMLScanner(bytes)
    self.path = path
  }

  /// The top-level value.
  mutating func read() throws(ReadError) -> PropertyValue {
    var tag: XMLScanner.Tag = try nextTag()
    if tag.isNamed("plist") {
      if !tag.isEmpty { tag = try nextTag() }
      if tag.isNamed("plist") { return PropertyValue(content: .dictionary([]), span: span(from: tag)) }
    }
    return try value(openedBy: tag, depth: 0)
  }

  private mutating func value(openedBy tag: XMLScanner.Tag, depth: Int) throws(ReadError) -> PropertyValue {
    let start: Int = tag.whole.startIndex
    valueCount += 1
    guard depth < InputLimits.valueDepth else { throw ReadError.tooDeep(at: start) }
    guard valueCount <= InputLimits.propertyValues else { throw ReadError.tooManyValues(at: start) }
    switch tag.isClosing ? "" : tag.name.text {
    case "dict":
      var entries: [PropertyEntry] = []
      while let key = try nextChild(of: tag) {
        guard key.isNamed("key") else { throw ReadError("a value has no key", at: key.whole.startIndex) }
        let (name, keySpan): (String, Span) = try text(of: key)
        entries.append(
          PropertyEntry(key: name, keySpan: keySpan, value: try value(openedBy: nextTag(), depth: depth + 1)))
      }
      return PropertyValue(content: .dictionary(entries), span: span(from: tag))
    case "array":
      var elements: [PropertyValue] = []
      while let child = try nextChild(of: tag) { elements.append(try value(openedBy: child, depth: depth + 1)) }
      return PropertyValue(content: .array(elements), span: span(from: tag))
    case "true", "false":
      _ = try text(of: tag)
      return PropertyValue(content: .bool(tag.isNamed("true")), span: span(from: tag))
    case "string", "date":
      let (text, span): (String, Span) = try text(of: tag)
      return PropertyValue(content: .string(text), span: span)
    case "integer", "real":
      // A macro or variable may stand for the number.
      let (text, span): (String, Span) = try text(of: tag)
      let number: Double? = Double(ArraySlice(text.utf8).trimmed.text)
      return PropertyValue(content: number.map { .number($0) } ?? .string(text), span: span)
    case "data":
      let (text, span): (String, Span) = try text(of: tag)
      return PropertyValue(content: .data(Self.base64Decoded(text)), span: span)
    default:
      throw ReadError("a value is expected", at: start)
    }
  }

  /// The next opening tag inside `parent`, or nil once that is closed.
  private mutating func nextChild(of parent: XMLScanner.Tag) throws(ReadError) -> XMLScanner.Tag? {
    if parent.isEmpty { return nil }
    let tag: XMLScanner.Tag = try nextTag()
    guard tag.isClosing else { return tag }
    guard tag.name == parent.name else { throw Self.unclosed(parent, at: tag.whole.startIndex) }
    return nil
  }

  private mutating func nextTag() throws(ReadError) -> XMLScanner.Tag {
    while let token = try scanner.next() {
      if case .tag(let tag) = token { return tag }
    }
    throw ReadError("the file ends too early", at: max(scanner.offset - 1, 0))
  }

  private mutating func text(of tag: XMLScanner.Tag) throws(ReadError) -> (String, Span) {
    if tag.isEmpty { return ("", span(from: tag)) }
    var text: String = ""
    while let token = try scanner.next() {
      switch token {
      case .text(let piece, let isCDATA):
        text += isCDATA ? piece.text : XMLScanner.unescaped(piece)
      case .tag(let end):
        guard end.isClosing, end.name == tag.name else { throw Self.unclosed(tag, at: tag.whole.startIndex) }
        return (text, Span(path: path, start: tag.whole.endIndex, end: end.whole.startIndex))
      }
    }
    throw Self.unclosed(tag, at: tag.whole.startIndex)
  }

  private func span(from tag: XMLScanner.Tag) -> Span {
    Span(path: path, start: tag.whole.startIndex, end: scanner.offset)
  }

  private static func unclosed(_ tag: XMLScanner.Tag, at offset: Int) -> ReadError {
    ReadError("<\(tag.name.text)> is not closed", at: offset)
  }

  private static func base64Decoded(_ text: String) -> [UInt8] {
    let alphabet: [UInt8] = Array("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".utf8)
    var bytes: [UInt8] = []
    var pending: Int = 0
    var bitCount: Int = 0
    for character in text.utf8 {
      guard let digit = alphabet.firstIndex(of: character) else { continue }
      pending = (pending << 6 | digit) & 0xFFFF
      bitCount += 6
      if bitCount >= 8 {
        bitCount -= 8
        bytes.append(UInt8(truncatingIfNeeded: pending >> bitCount))
      }
    }
    return bytes
  }
}
