import ShrikeModel

/// Reads a property list in the OpenStep format, which `project.pbxproj` uses too.
struct OpenStepReader {
  private let bytes: [UInt8]
  private let path: String
  private var offset: Int = 0
  private var valueCount: Int = 0

  init(_ bytes: [UInt8], path: String) {
    self.bytes = bytes
    self.path = path
  }

  /// The top-level value. Entries with no braces around them are a dictionary, as in a strings file.
  mutating func read() throws(ReadError) -> PropertyValue {
    guard peek() == UInt8(ascii: "{") || peek() == UInt8(ascii: "(") else {
      let entries: [PropertyEntry] = try entries(until: nil, depth: 0)
      return PropertyValue(content: .dictionary(entries), span: span(from: 0))
    }
    let root: PropertyValue = try value(depth: 0)
    _ = take(";")
    guard peek() == nil else { throw ReadError("text follows the end of the list", at: offset) }
    return root
  }

  private mutating func value(depth: Int) throws(ReadError) -> PropertyValue {
    let first: UInt8? = peek()
    let start: Int = offset
    valueCount += 1
    guard depth < InputLimits.valueDepth else { throw ReadError.tooDeep(at: start) }
    guard valueCount <= InputLimits.propertyValues else { throw ReadError.tooManyValues(at: start) }
    switch first {
    case UInt8(ascii: "{"):
      offset += 1
      let entries: [PropertyEntry] = try entries(until: UInt8(ascii: "}"), depth: depth)
      offset += 1
      return PropertyValue(content: .dictionary(entries), span: span(from: start))
    case UInt8(ascii: "("):
      offset += 1
      var elements: [PropertyValue] = []
      while !take(")") {
        elements.append(try value(depth: depth + 1))
        if peek() != UInt8(ascii: ")") { try expect(",") }
      }
      return PropertyValue(content: .array(elements), span: span(from: start))
    case UInt8(ascii: "<"):
      guard let end = bytes[start...].firstIndex(of: UInt8(ascii: ">")) else {
        throw ReadError("data is never closed", at: start)
      }
      offset = end + 1
      let digits: [Int] = bytes[start..<end].compactMap { Character(Unicode.Scalar($0)).hexDigitValue }
      let data: [UInt8] = (0..<digits.count / 2).map { UInt8(digits[2 * $0] << 4 | digits[2 * $0 + 1]) }
      return PropertyValue(content: .data(data), span: Span(path: path, start: start + 1, end: end))
    default:
      let (text, span): (String, Span) = try string()
      return PropertyValue(content: .string(text), span: span)
    }
  }

  private mutating func entries(until end: UInt8?, depth: Int) throws(ReadError) -> [PropertyEntry] {
    var entries: [PropertyEntry] = []
    while peek() != end {
      let (key, keySpan): (String, Span) = try string()
      try expect("=")
      entries.append(PropertyEntry(key: key, keySpan: keySpan, value: try value(depth: depth + 1)))
      if peek() != end { try expect(";") }
    }
    return entries
  }

  private mutating func string() throws(ReadError) -> (String, Span) {
    guard let first = peek() else { throw ReadError("the file ends too early", at: max(offset - 1, 0)) }
    let start: Int = offset
    guard first == UInt8(ascii: "\"") || first == UInt8(ascii: "'") else {
      while offset < bytes.count, Self.needsNoQuotes(bytes[offset]), !isAtBlockComment { offset += 1 }
      guard offset > start else { throw ReadError("a key or value is expected", at: start) }
      return (bytes[start..<offset].text, span(from: start))
    }
    offset += 1
    while offset < bytes.count, bytes[offset] != first { offset += bytes[offset] == UInt8(ascii: "\\") ? 2 : 1 }
    guard offset < bytes.count else { throw ReadError("a string is never closed", at: start) }
    defer { offset += 1 }
    return (Self.unescaped(bytes[(start + 1)..<offset]), span(from: start + 1))
  }

  private static func needsNoQuotes(_ byte: UInt8) -> Bool {
    // `-`, `.` and `/` are neighbours in ASCII.
    byte.isWordPart || (byte >= 0x2D && byte <= 0x2F) || byte == UInt8(ascii: "$") || byte == UInt8(ascii: ":")
      || byte == UInt8(ascii: "+")
  }

  private static func unescaped(_ text: ArraySlice<UInt8>) -> String {
    guard text.contains(UInt8(ascii: "\\")) else { return text.text }
    var result: [UInt8] = []
    var rest: ArraySlice<UInt8> = text
    while let byte = rest.popFirst() {
      guard byte == UInt8(ascii: "\\"), let escape = rest.popFirst() else {
        result.append(byte)
        continue
      }
      if escape == UInt8(ascii: "U"), let code = UInt32(rest.prefix(4).text, radix: 16) {
        UTF8.encode(Unicode.Scalar(code) ?? "\u{FFFD}") { result.append($0) }
        rest = rest.dropFirst(4)
      } else {
        result.append(escape == UInt8(ascii: "n") ? .newline : escape == UInt8(ascii: "t") ? 0x09 : escape)
      }
    }
    return result[...].text
  }

  private var isAtBlockComment: Bool {
    bytes[offset] == UInt8(ascii: "/") && offset + 1 < bytes.count && bytes[offset + 1] == UInt8(ascii: "*")
  }

  /// Skips white space and comments, and gives the byte that follows.
  private mutating func peek() -> UInt8? {
    while offset < bytes.count {
      if bytes[offset].isSpace {
        offset += 1
      } else if isAtBlockComment {
        offset = bytes[(offset + 2)...].firstOffset(of: "*/").map { $0 + 2 } ?? bytes.count
      } else if bytes[offset] == UInt8(ascii: "/"), bytes[offset...].starts(with: "//".utf8) {
        offset = bytes[offset...].firstIndex(of: .newline) ?? bytes.count
      } else {
        return bytes[offset]
      }
    }
    return nil
  }

  private mutating func take(_ mark: Unicode.Scalar) -> Bool {
    guard peek() == UInt8(ascii: mark) else { return false }
    offset += 1
    return true
  }

  private mutating func expect(_ mark: Unicode.Scalar) throws(ReadError) {
    if take(mark) { return }
    throw ReadError("'\(mark)' is expected", at: bytes[..<offset].lastIndex { !$0.isSpace } ?? 0)
  }

  private func span(from start: Int) -> Span { Span(path: path, start: start, end: offset) }
}
