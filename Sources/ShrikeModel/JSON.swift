/// A JSON value whose objects keep their keys in the order written, which Foundation's encoder does not.
package enum JSON: Sendable {
  case null
  case boolean(Bool)
  case integer(Int)
  case string(String)
  case array([JSON])
  case object([(key: String, value: JSON)])

  /// An array of strings.
  package static func strings(_ values: [String]) -> JSON {
    .array(values.map(JSON.string))
  }

  /// The value under `key`, if this is an object that has one.
  package subscript(key: String) -> JSON? {
    members.first { $0.key == key }?.value
  }

  /// The members of an object; none for any other value.
  package var members: [(key: String, value: JSON)] {
    if case .object(let members) = self { members } else { [] }
  }

  /// The elements of an array; none for any other value.
  package var elements: [JSON] {
    if case .array(let elements) = self { elements } else { [] }
  }

  /// The content of a string.
  package var string: String? {
    if case .string(let string) = self { string } else { nil }
  }

  /// The value as an indented document that ends in a line break.
  package var text: String {
    var output: String = ""
    write(to: &output, indent: "\n")
    return output + "\n"
  }

  private func write(to output: inout String, indent: String) {
    let inner: String = indent + "  "
    switch self {
    case .null: output += "null"
    case .boolean(let value): output += String(value)
    case .integer(let value): output += String(value)
    case .string(let value): Self.write(value, to: &output)
    case .array(let elements):
      output += "["
      for (index, element) in elements.enumerated() {
        output += index == 0 ? inner : "," + inner
        element.write(to: &output, indent: inner)
      }
      output += elements.isEmpty ? "]" : indent + "]"
    case .object(let members):
      output += "{"
      for (index, member) in members.enumerated() {
        output += index == 0 ? inner : "," + inner
        Self.write(member.key, to: &output)
        output += ": "
        member.value.write(to: &output, indent: inner)
      }
      output += members.isEmpty ? "}" : indent + "}"
    }
  }

  /// Escapes more than JSON demands, so that a document is also harmless on a terminal and in a CI log.
  private static func write(_ string: String, to output: inout String) {
    output += "\""
    var previous: Unicode.Scalar = " "
    for scalar in string.unicodeScalars {
      if scalar == "\"" || scalar == "\\" {
        output += "\\\(scalar)"
      } else if scalar == "\n" {
        output += "\\n"
      } else if scalar.controlsDisplay || (scalar == "[" && previous == "#") {
        let digits: String = String(scalar.value, radix: 16)
        output += "\\u" + String(repeating: "0", count: 4 - digits.count) + digits
      } else {
        output.unicodeScalars.append(scalar)
      }
      previous = scalar
    }
    output += "\""
  }
}

extension JSON: ExpressibleByStringInterpolation, ExpressibleByIntegerLiteral, ExpressibleByBooleanLiteral {
  package init(stringLiteral value: String) {
    self = .string(value)
  }

  package init(integerLiteral value: Int) {
    self = .integer(value)
  }

  package init(booleanLiteral value: Bool) {
    self = .boolean(value)
  }
}

extension JSON: ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral {
  package init(arrayLiteral elements: JSON...) {
    self = .array(elements)
  }

  /// An object without the members whose value is nil.
  package init(dictionaryLiteral elements: (String, JSON?)...) {
    self = .object(elements.compactMap { key, value in value.map { (key, $0) } })
  }
}
