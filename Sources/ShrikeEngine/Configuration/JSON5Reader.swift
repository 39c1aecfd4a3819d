import Foundation
import ShrikeModel
import ShrikeProject

/// Reads JSON5. Foundation's decoder does too, but on Linux it does not say where a syntax error is, and everywhere it
/// lets a repeated key silently replace the first. Nothing that Shrike stores has fractions: they are read as null.
package struct JSON5Reader {
  /// Far deeper than any valid file, and far less than what overflows the stack.
  private static let depthLimit: Int = 32

  private let text: SourceText
  private var rest: ArraySlice<UInt8>

  /// The one value that `bytes` hold, in any encoding. An error starts with the line.
  package static func read(_ bytes: [UInt8]) throws(ScanError) -> JSON {
    let text: SourceText = SourceText(bytes)
    var reader: JSON5Reader = JSON5Reader(text: text, rest: text.bytes[...])
    let value: JSON = try reader.value(depth: 0)
    reader.skipTrivia()
    guard reader.rest.isEmpty else { throw reader.fault("expected the end of the file") }
    return value
  }

  private mutating func value(depth: Int) throws(ScanError) -> JSON {
    guard depth <= Self.depthLimit else { throw fault("nested too deeply") }
    if take("[") {
      var elements: [JSON] = []
      while try hasItem(before: "]", isFirst: elements.isEmpty) { elements.append(try value(depth: depth + 1)) }
      return .array(elements)
    }
    if take("{") { return .object(try members(depth: depth)) }
    if let string: String = try string() { return .string(string) }
    let word: String = word()
    if let boolean: Bool = Bool(word) { return .boolean(boolean) }
    if let integer: Int = Int(word) { return .integer(integer) }
    guard word == "null" || Double(word) != nil else { throw fault("expected a value, such as a string in quotes") }
    return .null
  }

  private mutating func members(depth: Int) throws(ScanError) -> [(key: String, value: JSON)] {
    var members: [(key: String, value: JSON)] = []
    var keys: Set<String> = []
    while try hasItem(before: "}", isFirst: members.isEmpty) {
      let key: String = try string() ?? word()
      guard !key.isEmpty else { throw fault("expected a key") }
      guard keys.insert(key).inserted else { throw fault("the key '\(key)' is given twice") }
      guard take(":") else { throw fault("expected ':' after '\(key)'") }
      members.append((key, try value(depth: depth + 1)))
    }
    return members
  }

  /// Passes the comma or the closing bracket that comes next in a list.
  private mutating func hasItem(before closing: Unicode.Scalar, isFirst: Bool) throws(ScanError) -> Bool {
    let isSeparated: Bool = isFirst || take(",")
    if take(closing) { return false }
    guard isSeparated else { throw fault("expected ',' or '\(closing)'") }
    return true
  }

  private mutating func string() throws(ScanError) -> String? {
    guard let quote: UInt8 = rest.first, quote == UInt8(ascii: "\"") || quote == UInt8(ascii: "'") else { return nil }
    var end: Int = rest.startIndex + 1
    while end < rest.endIndex, rest[end] != quote, rest[end] != .newline {
      end += rest[end] == UInt8(ascii: "\\") ? 2 : 1
    }
    guard end < rest.endIndex, rest[end] == quote else { throw fault("a string is not closed") }
    let literal: ArraySlice<UInt8> = rest[...end]
    rest = rest[(end + 1)...]
    guard literal.contains(UInt8(ascii: "\\")) else {
      return String(decoding: literal.dropFirst().dropLast(), as: UTF8.self)
    }
    let decoder: JSONDecoder = JSONDecoder()
    decoder.allowsJSON5 = true
    guard let string: String = try? decoder.decode(String.self, from: Data(literal)) else {
      throw fault("a string has an unknown escape; write a backslash as \\\\")
    }
    return string
  }

  private mutating func word() -> String {
    let word: ArraySlice<UInt8> = rest.prefix { $0.isWordPart || "$+-.".utf8.contains($0) }
    rest = rest[word.endIndex...]
    return String(decoding: word, as: UTF8.self)
  }

  private mutating func take(_ mark: Unicode.Scalar) -> Bool {
    skipTrivia()
    guard rest.first == UInt8(ascii: mark) else { return false }
    rest = rest.dropFirst()
    return true
  }

  private mutating func skipTrivia() {
    while true {
      rest = rest.drop(while: \.isSpace)
      if rest.starts(with: "//".utf8) {
        rest = rest.drop { $0 != .newline }
      } else if rest.starts(with: "/*".utf8), let end: Int = rest.dropFirst(2).firstOffset(of: "*/") {
        rest = rest[(end + 2)...]
      } else {
        return
      }
    }
  }

  private func fault(_ cause: String) -> ScanError {
    ScanError("line \(text.line(at: rest.startIndex)): not valid JSON: \(cause)")
  }
}
