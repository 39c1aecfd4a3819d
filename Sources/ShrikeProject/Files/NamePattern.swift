/// The part of a glob that stands for one name. It compares characters, so both spellings of an accent match.
enum NamePattern: Hashable, Sendable {
  /// What a pattern with wildcards is made of.
  enum Part: Hashable, Sendable {
    case anyRun
    case character(Character)
    case oneOf([ClosedRange<Character>], isNegated: Bool)
  }

  case exactly(String)
  /// `*.ext`, by far the most common wildcard, which needs no walk over characters.
  case asciiSuffix([UInt8])
  case parts([Part])

  init(_ text: String) {
    let isPlain: (Character) -> Bool = { !"*?[\\".contains($0) }
    // No file has a name of such a length, and unclosed brackets take quadratic time.
    if text.utf8.count > 1024 || text.allSatisfy(isPlain) {
      self = .exactly(text)
    } else if text.first == "*", text.dropFirst().allSatisfy({ isPlain($0) && $0.isASCII }) {
      self = .asciiSuffix(Array(text.utf8.dropFirst()))
    } else {
      self = .parts(Self.parts(of: text))
    }
  }

  func matches(_ name: String) -> Bool {
    switch self {
    case .exactly(let text):
      return name == text
    case .asciiSuffix(let suffix):
      return name.utf8.reversed().starts(with: suffix.reversed())
    case .parts(let parts):
      if case .character(let first)? = parts.first, first != name.first { return false }
      return matchesWithWildcards(parts, ArraySlice(name), wildcard: .anyRun) { part, character in
        switch part {
        case .anyRun: true
        case .character(let expected): character == expected
        case .oneOf(let ranges, let isNegated): ranges.contains { $0.contains(character) } != isNegated
        }
      }
    }
  }

  private static func parts(of text: String) -> [Part] {
    var rest: Substring = text[...]
    var parts: [Part] = []
    while let character = rest.popFirst() {
      switch character {
      case "*": parts.append(.anyRun)
      case "?": parts.append(.oneOf([], isNegated: true))
      case "\\": parts.append(.character(rest.popFirst() ?? character))
      case "[": parts.append(characterClass(&rest) ?? .character(character))
      default: parts.append(.character(character))
      }
    }
    return parts
  }

  /// Takes the rest of a `[...]` from `text`, if it is closed.
  private static func characterClass(_ text: inout Substring) -> Part? {
    let isNegated: Bool = text.first == "!" || text.first == "^"
    var rest: Substring = text.dropFirst(isNegated ? 1 : 0)
    var ranges: [ClosedRange<Character>] = []
    while let low = rest.popFirst() {
      if low == "]", !ranges.isEmpty {
        text = rest
        return .oneOf(ranges, isNegated: isNegated)
      }
      if rest.first == "-", let high = rest.dropFirst().first, high != "]" {
        rest = rest.dropFirst(2)
        ranges.append(low...max(low, high))
      } else {
        ranges.append(low...low)
      }
    }
    return nil
  }
}
