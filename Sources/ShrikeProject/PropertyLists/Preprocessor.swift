/// Stands in for the C preprocessor that Xcode can run over an Info list.
///
/// It only blanks lines, so offsets stay true. `DEBUG` is undefined; the caller says what other conditions come to.
enum Preprocessor {
  private static let directives: Set<String> = [
    "if", "ifdef", "ifndef", "elif", "else", "endif", "define", "undef", "include", "import", "pragma",
  ]

  /// The text of a release build in which each condition that `DEBUG` does not settle is `assumed`.
  /// Nil if the text has no directives.
  static func apply(to bytes: [UInt8], assuming assumed: Bool) -> [UInt8]? {
    guard bytes.contains(UInt8(ascii: "#")) else { return nil }
    var result: [UInt8]?
    var open: [(isActive: Bool, isSettled: Bool)] = []
    for line in bytes.split(separator: .newline) {
      let text: ArraySlice<UInt8> = line.trimmed
      let words: ArraySlice<UInt8> = text.first == UInt8(ascii: "#") ? text.dropFirst().trimmed : []
      let name: String = words.prefix { $0.isWordPart }.text
      let condition: ArraySlice<UInt8> = words.drop { $0.isWordPart }
      switch name {
      case "if", "ifdef", "ifndef":
        let isReached: Bool = open.last?.isActive ?? true
        let holds: Bool = value(of: condition).map { $0 != (name == "ifndef") } ?? assumed
        open.append((isReached && holds, !isReached || holds))
      case "elif", "else":
        guard let arm = open.popLast() else { break }
        let holds: Bool = name == "else" || value(of: condition) ?? assumed
        open.append((!arm.isSettled && holds, arm.isSettled || holds))
      case "endif":
        _ = open.popLast()
      default:
        break
      }
      guard directives.contains(name) || open.last?.isActive == false else { continue }
      if result == nil { result = bytes }
      for offset in line.indices { result?[offset] = .space }
    }
    return result
  }

  /// What a condition comes to in a release build, or nil if that depends on other macros.
  private static func value(of line: ArraySlice<UInt8>) -> Bool? {
    let end: Int = line.firstIndex { $0 == UInt8(ascii: "/") || $0 == UInt8(ascii: "<") } ?? line.endIndex
    let alternatives: [Bool?] = line[..<end].split(separator: UInt8(ascii: "|")).map { alternative in
      let terms: [Bool?] = alternative.split(separator: UInt8(ascii: "&")).map(value(ofTerm:))
      return terms.contains(false) ? false : terms.contains(nil) ? nil : true
    }
    // Brackets around `||` or `&&` are not followed, so a condition with both kinds is left open.
    if line.contains(UInt8(ascii: "|")) && line.contains(UInt8(ascii: "&")) { return nil }
    if alternatives.count + line.count(where: { $0 == UInt8(ascii: "&") }) > 1, line.firstOffset(of: "!(") != nil {
      return nil
    }
    return alternatives.contains(true) ? true : alternatives.contains(nil) ? nil : false
  }

  private static func value(ofTerm term: ArraySlice<UInt8>) -> Bool? {
    let isNegated: Bool = term.contains(UInt8(ascii: "!"))
    switch term.split(whereSeparator: { !$0.isWordPart }).map(\.text).filter({ $0 != "defined" }) {
    case ["DEBUG"], ["DEBUG", "1"], ["0"], ["TARGET_IPHONE_SIMULATOR"], ["TARGET_OS_SIMULATOR"]: return isNegated
    case ["NDEBUG"], ["1"]: return !isNegated
    case ["DEBUG", "0"]: return term.contains(UInt8(ascii: ">")) ? false : !isNegated
    default: return nil
    }
  }
}
