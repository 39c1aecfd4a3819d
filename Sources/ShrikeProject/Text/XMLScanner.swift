/// Splits XML into tags and text, keeping their offsets, which Foundation's parser does not give.
///
/// Comments, instructions and the document type are skipped. Declared entities are never expanded or fetched.
struct XMLScanner {
  /// An opening, closing or empty tag. The slices keep the file's indices.
  struct Tag {
    let name: ArraySlice<UInt8>
    /// From `<` to `>`.
    let whole: ArraySlice<UInt8>
    let isClosing: Bool
    let isEmpty: Bool

    func isNamed(_ expected: String) -> Bool { name.elementsEqual(expected.utf8) }

    /// The value of an attribute.
    subscript(attribute: String) -> String? {
      var rest: ArraySlice<UInt8> = whole[name.endIndex...]
      while let equals = rest.firstIndex(of: UInt8(ascii: "=")) {
        let quoted: ArraySlice<UInt8> = rest[(equals + 1)...].drop { $0.isSpace }
        guard let quote = quoted.first, let end = quoted.dropFirst().firstIndex(of: quote) else { return nil }
        if rest[..<equals].trimmed.elementsEqual(attribute.utf8) {
          return XMLScanner.unescaped(quoted[(quoted.startIndex + 1)..<end])
        }
        rest = rest[(end + 1)...]
      }
      return nil
    }
  }

  /// A piece of the document.
  enum Token {
    case tag(Tag)
    case text(ArraySlice<UInt8>, isCDATA: Bool)
  }

  private static let entities: [String: Unicode.Scalar] = ["amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'"]

  private let bytes: [UInt8]
  private(set) var offset: Int = 0

  init(_ bytes: [UInt8]) {
    self.bytes = bytes
  }

  /// The next token, or nil at the end.
  mutating func next() throws(ReadError) -> Token? {
    while offset < bytes.count {
      let rest: ArraySlice<UInt8> = bytes[offset...]
      guard bytes[offset] == UInt8(ascii: "<") else {
        offset = rest.firstIndex(of: UInt8(ascii: "<")) ?? bytes.count
        return .text(rest[..<offset], isCDATA: false)
      }
      if rest.starts(with: "<!--".utf8) {
        try skip(past: "-->", "a comment")
      } else if rest.starts(with: "<![CDATA[".utf8) {
        try skip(past: "]]>", "a CDATA section")
        return .text(rest[..<offset].dropFirst(9).dropLast(3), isCDATA: true)
      } else if rest.starts(with: "<?".utf8) {
        try skip(past: "?>", "an instruction")
      } else {
        let tag: Tag = try readTag()
        if tag.name.first != UInt8(ascii: "!") { return .tag(tag) }
      }
    }
    return nil
  }

  /// Text with its character references and the five predefined entities resolved.
  static func unescaped(_ text: ArraySlice<UInt8>) -> String {
    guard text.contains(UInt8(ascii: "&")) else { return text.text }
    var result: [UInt8] = []
    var rest: ArraySlice<UInt8> = text
    while let byte = rest.popFirst() {
      if byte == UInt8(ascii: "&"), let end = rest.prefix(10).firstIndex(of: UInt8(ascii: ";")),
        let scalar = scalar(named: rest[..<end].text)
      {
        UTF8.encode(scalar) { result.append($0) }
        rest = rest[(end + 1)...]
      } else {
        result.append(byte)
      }
    }
    return result[...].text
  }

  private static func scalar(named name: String) -> Unicode.Scalar? {
    guard name.hasPrefix("#") else { return entities[name] }
    let code: UInt32? = name.hasPrefix("#x") ? UInt32(name.dropFirst(2), radix: 16) : UInt32(name.dropFirst())
    return code.flatMap(Unicode.Scalar.init)
  }

  private mutating func skip(past terminator: StaticString, _ what: String) throws(ReadError) {
    guard let end = bytes[(offset + 2)...].firstOffset(of: terminator) else {
      throw ReadError("\(what) is never closed", at: offset)
    }
    offset = end + terminator.utf8CodeUnitCount
  }

  private mutating func readTag() throws(ReadError) -> Tag {
    let start: Int = offset
    var quote: UInt8?
    var end: Int = start + 1
    while end < bytes.count, quote != nil || bytes[end] != UInt8(ascii: ">") {
      if bytes[end] == quote {
        quote = nil
      } else if quote == nil, bytes[end] == UInt8(ascii: "\"") || bytes[end] == UInt8(ascii: "'") {
        quote = bytes[end]
      }
      end += 1
    }
    guard end < bytes.count else { throw ReadError("a tag is never closed", at: start) }
    offset = end + 1
    let slash: UInt8 = UInt8(ascii: "/")
    let isClosing: Bool = bytes[start + 1] == slash
    let name: ArraySlice<UInt8> = bytes[(start + (isClosing ? 2 : 1))..<end].prefix { !$0.isSpace && $0 != slash }
    return Tag(name: name, whole: bytes[start...end], isClosing: isClosing, isEmpty: bytes[end - 1] == slash)
  }
}
