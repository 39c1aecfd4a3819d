import Foundation

extension UInt8 {
  package static var newline: UInt8 { 0x0A }
  package static var carriageReturn: UInt8 { 0x0D }
  package static var space: UInt8 { 0x20 }

  /// Whether this is ASCII white space.
  package var isSpace: Bool { self == .space || (self >= 0x09 && self <= 0x0D) }

  package var isDigit: Bool { self >= 0x30 && self <= 0x39 }

  package func isAny(of characters: StaticString) -> Bool {
    UnsafeBufferPointer(start: characters.utf8Start, count: characters.utf8CodeUnitCount).contains(self)
  }

  /// Whether this can be part of an identifier: a letter, a digit, `_` or any byte beyond ASCII.
  package var isWordPart: Bool {
    (self | 0x20 >= 0x61 && self | 0x20 <= 0x7A) || isDigit || self == 0x5F || self >= 0x80
  }
}

extension ArraySlice<UInt8> {
  /// The bytes as text.
  var text: String { String(decoding: self, as: UTF8.self) }

  /// The bytes without white space at either end. They keep their indices.
  var trimmed: ArraySlice<UInt8> {
    var rest: ArraySlice<UInt8> = drop { $0.isSpace }
    while rest.last?.isSpace == true { rest = rest.dropLast() }
    return rest
  }

  /// Where `needle` first stands.
  package func firstOffset(of needle: StaticString) -> Int? {
    withUnsafeBytes { $0.firstOffset(of: needle) }.map { startIndex + $0 }
  }
}

extension UnsafeRawBufferPointer {
  /// Where `needle` first stands.
  package func firstOffset(of needle: StaticString) -> Int? {
    guard let start = baseAddress else { return nil }
    let length: Int = needle.utf8CodeUnitCount
    var offset = 0
    while offset + length <= count,
      let found = memchr(start + offset, Int32(needle.utf8Start[0]), count - offset - length + 1)
    {
      offset = UnsafeRawPointer(found) - start
      if memcmp(found, needle.utf8Start, length) == 0 { return offset }
      offset += 1
    }
    return nil
  }
}
