/// One API that a row is about, parsed from text such as `FileManager.copyItem|moveItem(at:to:)`.
///
/// - Without an owner, it is a free function, a global or an initializer. The owner `*` is any receiver that is not
///   the project's own, for names that are distinctive.
/// - Labels must appear in the call in that order, the first one first; the call may have more. Without parentheses,
///   any call or read matches. A final `=` means an assignment.
struct APIPattern: Sendable {
  /// The first labels that a trailing closure can stand for, on a receiver of any type.
  private static let closureLabels: Set<String> = ["freshTokens", "where", "perform", "action", "completion"]

  let owners: [String]
  let names: [String]
  /// The argument labels, with `_` for none.
  let labels: [String]?
  let isAssignment: Bool

  /// Parses patterns that are separated by white space.
  static func parse(_ text: String) throws(CatalogError) -> [APIPattern] {
    var patterns: [APIPattern] = []
    for word in text.utf8.split(whereSeparator: { $0 <= UInt8(ascii: " ") }) {
      guard let pattern = APIPattern(word) else {
        throw CatalogError(api: text, cause: "it is not of the form Type.name(label:)")
      }
      patterns.append(pattern)
    }
    guard !patterns.isEmpty else { throw CatalogError(api: text, cause: "it names no API") }
    return patterns
  }

  private init?(_ word: Substring.UTF8View) {
    var rest: Substring.UTF8View = word
    isAssignment = rest.last == UInt8(ascii: "=")
    if isAssignment { rest = rest.dropLast() }
    if let open = rest.firstIndex(of: UInt8(ascii: "(")) {
      let inside: Substring.UTF8View = rest[open...].dropFirst().dropLast()
      guard rest.last == UInt8(ascii: ")"), inside.isEmpty || inside.last == UInt8(ascii: ":") else { return nil }
      labels = Self.split(inside, at: ":")
      rest = rest[..<open]
    } else {
      labels = nil
    }
    let dot: Substring.UTF8View.Index? = rest.lastIndex(of: UInt8(ascii: "."))
    owners = dot.map { Self.split(rest[..<$0], at: "|") } ?? []
    names = Self.split(dot.map { rest[$0...].dropFirst() } ?? rest, at: "|")
    guard !names.isEmpty, (names + (labels ?? [])).allSatisfy(\.isIdentifier), dot == nil || !owners.isEmpty else {
      return nil
    }
  }

  /// Whether a use with these labels matches; nil stands for a trailing closure, which takes any label.
  func accepts<Written: Collection<String?>>(labels written: Written?) -> Bool {
    guard let labels else { return true }
    guard let written else { return false }
    guard let first = labels.first else { return written.isEmpty }
    // `*.perform(mutation:)` is not meant for every `perform { … }`.
    var mayTrail: Bool { owners != ["*"] || labels.count > 1 || first == "_" || Self.closureLabels.contains(first) }
    guard let opening = written.first, opening == first || (opening == nil && mayTrail) else { return false }
    var wanted: ArraySlice<String> = labels.dropFirst()
    for label in written.dropFirst() where label == nil || label == wanted.first { wanted = wanted.dropFirst() }
    return wanted.isEmpty
  }

  private static func split(_ text: Substring.UTF8View, at separator: Unicode.Scalar) -> [String] {
    text.split(separator: UInt8(ascii: separator)).map { String(Substring($0)) }
  }
}

/// Picks inputs of a call, read or assignment.
enum Selector: Hashable, Sendable {
  /// `receiver`
  case receiver
  /// `newValue`: what is assigned.
  case newValue
  /// `#0`
  case position(Int)
  /// `#1...`
  case positionsFrom(Int)
  /// `{}`: what the closures among the arguments return.
  case closureResult
  /// `{promise}`: what a closure hands to its own first parameter, such as a continuation.
  case promise
  /// Any other word.
  case label(String)

  /// Parses selectors that are separated by spaces.
  static func parse(_ text: String?, in api: String) throws(CatalogError) -> [Selector] {
    var selectors: [Selector] = []
    for word in (text ?? "").utf8.split(separator: UInt8(ascii: " ")).map({ String(Substring($0)) }) {
      guard let selector = Selector(word) else { throw CatalogError(api: api, cause: "'\(word)' names no argument") }
      selectors.append(selector)
    }
    return selectors
  }

  private init?(_ word: String) {
    switch word {
    case "receiver": self = .receiver
    case "newValue": self = .newValue
    case "{}": self = .closureResult
    case "{promise}": self = .promise
    case _ where word.hasPrefix("#"):
      let isOpen: Bool = word.hasSuffix("...")
      guard let position = UInt8(word.dropFirst().dropLast(isOpen ? 3 : 0)) else { return nil }
      self = isOpen ? .positionsFrom(Int(position)) : .position(Int(position))
    default:
      guard word.isIdentifier else { return nil }
      self = .label(word)
    }
  }
}

/// A row that cannot be used.
package struct CatalogError: Error, CustomStringConvertible {
  package let api: String
  package let cause: String

  package var description: String { "the row for '\(api)' is not valid: \(cause)" }
}

extension String {
  fileprivate var isIdentifier: Bool {
    !isEmpty
      && utf8.allSatisfy {
        $0 >= 0x80 || $0 == UInt8(ascii: "_") || (0x30...0x39).contains($0) || (0x61...0x7A).contains($0 | 0x20)
      }
  }
}
