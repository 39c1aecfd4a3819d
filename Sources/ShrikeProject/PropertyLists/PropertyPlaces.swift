import Foundation
import ShrikeModel

/// Where each key and value stands in the text of a property list, which Foundation does not tell.
///
/// It only pairs tags or brackets. Whether the list is valid, and what its values are, is for Foundation to say.
struct PropertyPlaces {
  /// A key or value. The items within it follow it directly.
  private struct Item {
    var range: Range<Int>
    /// The index of the first item that is not within it.
    var next: Int
  }

  private let bytes: [UInt8]
  private let path: String
  private let isXML: Bool
  private var items: [Item] = []
  /// The indices of the dictionaries and arrays that are not closed yet.
  private var open: [Int] = []

  /// Finds the places in `bytes`. It refuses deep nesting, on which Foundation's XML reader overflows the stack.
  init(_ bytes: [UInt8], path: String) throws(ReadError) {
    self.bytes = bytes
    self.path = path
    isXML = bytes.first { !$0.isSpace } == UInt8(ascii: "<")
    var offset = 0
    while offset < bytes.count {
      offset = isXML ? passXML(at: offset) : passOpenStep(at: offset)
      guard open.count <= InputLimits.valueDepth else { throw ReadError.tooDeep }
    }
  }

  /// The list's top-level value with the place of everything in it.
  func placing(_ root: DecodedValue) -> PropertyValue {
    // An OpenStep dictionary may be written without braces, as in a strings file.
    let isBare: Bool = items.first?.next != items.count
    let whole = Span(path: path, start: 0, end: bytes.count)
    return isBare ? placing(root, at: whole, parts: siblings(in: items.indices)) : placing(root, at: 0)
  }

  private func placing(_ value: DecodedValue, at index: Int) -> PropertyValue {
    if case .plain(let content) = value { return PropertyValue(content: content, span: span(of: index)) }
    return placing(value, at: span(of: index), parts: siblings(in: index + 1..<items[index].next))
  }

  private func placing(_ value: DecodedValue, at place: Span, parts: [Int]) -> PropertyValue {
    switch value {
    case .array(let elements) where elements.count == parts.count:
      return PropertyValue(content: .array(zip(elements, parts).map(placing)), span: place)
    case .dictionary(var unplaced):
      var entries: [PropertyEntry] = []
      entries.reserveCapacity(unplaced.count)
      // Backwards, because the last of two equal keys counts.
      for position in stride(from: parts.count - 2, through: 0, by: -2) {
        let key: String = key(at: parts[position])
        guard let value = unplaced.removeValue(forKey: key) else { continue }
        entries.append(
          PropertyEntry(key: key, keySpan: span(of: parts[position]), value: placing(value, at: parts[position + 1])))
      }
      entries.reverse()
      if !unplaced.isEmpty { entries += PropertyValue(.dictionary(unplaced), somewhereIn: place).entries }
      return PropertyValue(content: .dictionary(entries), span: place)
    case .array, .plain:
      return PropertyValue(value, somewhereIn: place)
    }
  }

  private func siblings(in indices: Range<Int>) -> [Int] {
    Array(
      sequence(first: indices.lowerBound) { items.indices.contains($0) ? items[$0].next : nil }.prefix(
        while: indices.contains))
  }

  private func span(of index: Int) -> Span {
    Span(path: path, start: items[index].range.lowerBound, end: items[index].range.upperBound)
  }

  /// A key as Foundation reads it, with its entities or escapes resolved.
  private func key(at index: Int) -> String {
    let written: ArraySlice<UInt8> = bytes[items[index].range]
    guard written.contains(where: { $0 == UInt8(ascii: isXML ? "&" : "\\") || $0 == UInt8(ascii: "<") }) else {
      return written.text
    }
    let list: String =
      isXML ? "<plist><array><string>\(written.text)</string></array></plist>" : "(\"\(written.text)\")"
    return (try? PropertyListDecoder().decode([String].self, from: Data(list.utf8)))?.first ?? written.text
  }

  /// Notes the tag at `start`, if there is one, and returns where to go on.
  private mutating func passXML(at start: Int) -> Int {
    guard bytes[start] == UInt8(ascii: "<") else { return start + 1 }
    if bytes[start...].starts(with: "<!--".utf8) { return offset(after: "-->", from: start) }
    let end: Int = offset(after: ">", from: start)
    let name: ArraySlice<UInt8> = bytes[start + 1..<end].prefix { $0.isWordPart }
    let isEmpty: Bool = bytes[start..<end].dropLast().last == UInt8(ascii: "/")
    switch name.text {
    case "":
      if bytes[start...].starts(with: "</dict".utf8) || bytes[start...].starts(with: "</array".utf8) { close(at: end) }
    case "plist":
      if !items.isEmpty || !open.isEmpty { begin(at: start) }
    case "dict" where !isEmpty, "array" where !isEmpty:
      begin(at: start)
    case _ where isEmpty:
      add(start..<end)
    default:
      var closing: Int = bytes[end...].firstIndex(of: UInt8(ascii: "<")) ?? bytes.count
      while bytes[closing...].starts(with: "<![CDATA[".utf8) {
        closing = bytes[offset(after: "]]>", from: closing)...].firstIndex(of: UInt8(ascii: "<")) ?? bytes.count
      }
      add(["true", "false"].contains(name.text) ? start..<offset(after: ">", from: closing) : end..<closing)
      return closing
    }
    return end
  }

  /// Notes the token at `start`, if there is one, and returns where to go on.
  private mutating func passOpenStep(at start: Int) -> Int {
    var end: Int = start + 1
    switch Unicode.Scalar(bytes[start]) {
    case " ", "\t", "\n", "=", ";", ",":
      break
    case "{", "(":
      begin(at: start)
    case "}", ")":
      close(at: end)
    case "/" where bytes[start...].starts(with: "/*".utf8):
      return offset(after: "*/", from: start + 2)
    case "/" where bytes[start...].starts(with: "//".utf8):
      return offset(after: "\n", from: start)
    case "\"", "'", "<":
      let closing: UInt8 = bytes[start] == UInt8(ascii: "<") ? UInt8(ascii: ">") : bytes[start]
      while end < bytes.count, bytes[end] != closing { end += bytes[end] == UInt8(ascii: "\\") ? 2 : 1 }
      add(start + 1..<min(end, bytes.count))
      return end + 1
    default:
      while end < bytes.count, bytes[end].isWordPart || bytes[end].isAny(of: "$/:.-") { end += 1 }
      add(start..<end)
    }
    return end
  }

  private func offset(after mark: StaticString, from start: Int) -> Int {
    bytes[start...].firstOffset(of: mark).map { $0 + mark.utf8CodeUnitCount } ?? bytes.count
  }

  private mutating func add(_ range: Range<Int>) {
    items.append(Item(range: range, next: items.count + 1))
  }

  private mutating func begin(at start: Int) {
    open.append(items.count)
    add(start..<start)
  }

  private mutating func close(at end: Int) {
    guard let index = open.popLast() else { return }
    items[index] = Item(range: items[index].range.lowerBound..<end, next: items.count)
  }
}

extension PropertyValue {
  /// A value whose parts have no known place. Its keys stand at the start of `span`, and its values cover all of
  /// `span`, so that masking a secret among them hides it wherever it is.
  init(_ value: DecodedValue, somewhereIn span: Span) {
    switch value {
    case .plain(let content):
      self.init(content: content, span: span)
    case .array(let elements):
      self.init(content: .array(elements.map { PropertyValue($0, somewhereIn: span) }), span: span)
    case .dictionary(let values):
      let start = Span(path: span.path, start: span.start, end: span.start)
      let entries: [PropertyEntry] = values.sorted { $0.key < $1.key }.map {
        PropertyEntry(key: $0.key, keySpan: start, value: PropertyValue($0.value, somewhereIn: span))
      }
      self.init(content: .dictionary(entries), span: span)
    }
  }
}
