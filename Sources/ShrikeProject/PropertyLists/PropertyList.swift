import ShrikeModel

/// A property list, in any format, with the place of each key and value.
package struct PropertyList: Hashable, Codable, Sendable {
  /// The file that it was read from. A key or value that a build setting supplies has its span in that setting's file.
  package let path: String
  package let root: PropertyValue

  package init(path: String, root: PropertyValue) {
    self.path = path
    self.root = root
  }

  /// The top-level entry for `key`.
  package subscript(key: String) -> PropertyEntry? { root[key] }
}

/// One value of a property list.
package struct PropertyValue: Hashable, Codable, Sendable {
  /// The kinds of value. A date is a number.
  package enum Content: Hashable, Codable, Sendable {
    case string(String)
    case bool(Bool)
    case number(Double)
    case data([UInt8])
    case array([PropertyValue])
    case dictionary([PropertyEntry])
  }

  package let content: Content
  /// The text of a string, number or data without its tags or quotes; all of any other value.
  /// In a binary or UTF-16 list, it is the whole text.
  package let span: Span

  package init(content: Content, span: Span) {
    self.content = content
    self.span = span
  }

  /// A dictionary's entry for `key`. Of several, the last counts, as it does for Apple's readers.
  package subscript(key: String) -> PropertyEntry? { entries.last { $0.key == key } }

  package var string: String? {
    if case .string(let text) = content { text } else { nil }
  }

  /// Whether the system takes this for true: `true`, the number 1, or the text `YES`, `true` or `1`.
  package var isTrue: Bool {
    switch content {
    case .bool(let value): value
    case .number(let value): value == 1
    case .string(let text): ["yes", "true", "1"].contains(text.lowercased())
    case .data, .array, .dictionary: false
    }
  }

  /// A dictionary's entries in the order of the file; none for any other value.
  package var entries: [PropertyEntry] {
    if case .dictionary(let entries) = content { entries } else { [] }
  }

  /// An array's elements; none for any other value.
  package var elements: [PropertyValue] {
    if case .array(let elements) = content { elements } else { [] }
  }
}

/// A key of a dictionary, and its value.
package struct PropertyEntry: Hashable, Codable, Sendable {
  package let key: String
  package let keySpan: Span
  package let value: PropertyValue

  package init(key: String, keySpan: Span, value: PropertyValue) {
    self.key = key
    self.keySpan = keySpan
    self.value = value
  }
}
