import Foundation

extension Facts {
  /// The facts that follow from where a part stands in a text.
  static let positional: Facts = [.hostFixed, .joinedToPath, .notAtStart, .inDoubleQuotes]
}

/// Judges a part of a text by what comes before it.
enum TextPosition {
  /// What holds for a part that follows `prefix`.
  static func facts(after prefix: String) -> Facts {
    guard !prefix.isEmpty else { return [] }
    var facts: Facts = .notAtStart
    if prefix.utf8.contains(where: { $0 == UInt8(ascii: "/") || $0 == 1 }) { facts.insert(.joinedToPath) }
    if prefix.last == "\"" { facts.insert(.inDoubleQuotes) }
    if fixesHost(prefix) { facts.insert(.hostFixed) }
    if prefix.first == ConstantText.gap { facts.insert(.hostLikelyFixed) }
    return facts
  }

  /// Whether an address that starts so has its host decided, or has a scheme that leads to no page.
  static func fixesHost(_ prefix: String) -> Bool {
    var authority: Substring = prefix[...]
    if let colon = prefix.firstIndex(of: ":"),
      prefix[..<colon].allSatisfy({ $0.isLetter || $0 == "-" || $0 == ConstantText.gap })
    {
      let scheme: String = prefix[..<colon].lowercased()
      guard scheme.hasPrefix("http") || scheme.contains(ConstantText.gap) else { return true }
      authority = prefix[colon...].dropFirst()
    }
    return authority.drop { $0 == "/" }.contains { $0 == "/" || $0 == "?" || $0 == "#" }
  }

  /// The text before each specifier of a format, and whether that specifier prints text.
  static func specifiers(in format: String) -> [(prefix: String, isText: Bool)] {
    let pieces: [Substring] = (format.has("%%") ? format.replacingOccurrences(of: "%%", with: "") : format)
      .utf8.split(separator: UInt8(ascii: "%"), omittingEmptySubsequences: false).map(Substring.init)
    return pieces.indices.dropFirst().prefix(16).map { index in
      let options: Substring =
        pieces[index].first == "{" ? pieces[index].drop { $0 != "}" }.dropFirst() : pieces[index]
      let conversion: Character? = options.first { $0 == "@" || ($0.isLetter && !"hlqzt".contains($0)) }
      return (
        pieces[..<index].joined(separator: String(ConstantText.gap)),
        conversion == nil || conversion == "@" || conversion == "s"
      )
    }
  }
}
