import Foundation
import ShrikeProject

/// Finds the text in a file that may be a secret although no rule reports it, such as an old key in a comment.
///
/// Hiding too much costs a reader little, so this asks for far less evidence than a finding does.
struct LikelySecrets {
  private static let credentialEndings: [String] = [
    "password", "passwd", "pwd", "passphrase", "passcode", "secret", "token", "apikey", "secretkey", "privatekey",
    "accesskey", "encryptionkey", "authorization",
  ]
  private static let credentialParameters: Set<String> = ["key", "pass", "pin", "auth", "sig", "signature", "appid"]
  private static let providerPrefixes: [String] = ["sk_", "rk_", "sk-", "ghp_", "github_pat_", "glpat-", "xox", "AKIA"]
  /// How far from a value its name is sought.
  private static let reach: Int = 80

  private let bytes: [UInt8]
  private let isSwift: Bool
  /// The values that rules have reported.
  private let known: Set<ArraySlice<UInt8>>

  init(in bytes: [UInt8], isSwift: Bool, known: Set<ArraySlice<UInt8>>) {
    (self.bytes, self.isSwift, self.known) = (bytes, isSwift, known)
  }

  /// In no order, and perhaps overlapping.
  func ranges() -> [Range<Int>] {
    let pieces: [Lexer.Piece] = Lexer.pieces(of: bytes[...])
    var found: [Range<Int>] = secretLiterals(among: pieces)
    // Outside Swift, values stand between tags or after `=` without quotes.
    for piece in pieces where piece.kind != .code || !isSwift {
      let text: ArraySlice<UInt8> = bytes[piece.range]
      found += Self.inAddresses(text)
      found += text.split { !$0.isWordPart && !$0.isAny(of: "+-") }.filter(Self.looksRandom).map(\.indices)
      found += text.split { $0.isSpace || $0.isAny(of: "\"'`<>(),;") }.filter { word in
        let isValue: Bool = word.contains(where: \.isDigit) || bytes[max(word.startIndex - 1, 0)] == UInt8(ascii: "\"")
        return known.contains(word) || (piece.kind == .comment && isValue && isAssignedToCredential(word.indices))
      }.map(\.indices)
    }
    return found
  }

  /// The passwords before a host, and the values of parameters such as `api_key`.
  static func inAddresses(_ text: ArraySlice<UInt8>) -> [Range<Int>] {
    var found: [Range<Int>] = []
    for word in text.split(whereSeparator: { $0.isSpace || $0.isAny(of: "\"'<>\\") }) {
      if let scheme: Int = word.firstOffset(of: "://") {
        let authority: ArraySlice<UInt8> = word[(scheme + 3)...].prefix { $0 != UInt8(ascii: "/") }
        if let end: Int = authority.lastIndex(of: UInt8(ascii: "@")) {
          found.append((authority[..<end].firstIndex(of: UInt8(ascii: ":")).map { $0 + 1 } ?? scheme + 3)..<end)
        }
      }
      guard word.contains(UInt8(ascii: "=")) else { continue }
      for parameter in word.split(whereSeparator: "?&#;".utf8.contains) {
        guard let equals: Int = parameter.firstIndex(of: UInt8(ascii: "=")) else { continue }
        let name: ArraySlice<UInt8> = parameter[..<equals]
        if isCredential(name) || credentialParameters.contains(letters(of: name)) {
          found.append(equals + 1..<parameter.endIndex)
        }
      }
    }
    return found
  }

  /// The literals that are given a credential's name, and all that are joined to a secret or stand in for it:
  ///
  ///     let apiKey = isLive ? "first" + "second" : "third"
  private func secretLiterals(among pieces: [Lexer.Piece]) -> [Range<Int>] {
    var chains: [[Range<Int>]] = []
    var isChoice = false
    for literal in pieces.filter({ $0.kind == .literal }).map(\.range) {
      let between: [UInt8] = bytes[(chains.last?.last?.upperBound ?? 0)..<literal.lowerBound].filter { !$0.isSpace }
      let continues: Bool =
        !chains.isEmpty && (["+", "??"] + (isChoice ? [":"] : [])).contains { between.elementsEqual($0.utf8) }
      isChoice = between.last == UInt8(ascii: "?") || (isChoice && continues)
      if continues { chains[chains.count - 1].append(literal) } else { chains.append([literal]) }
    }
    return chains.flatMap { chain -> [Range<Int>] in
      let contents: [ArraySlice<UInt8>] = chain.map(content)
      let whole: Range<Int> = chain[0].lowerBound..<chain[chain.count - 1].upperBound
      let isSecret: Bool =
        isAssignedToCredential(whole) || isStoredAsCredential(whole)
        || (chain.count > 1 && contents.contains { known.contains($0) || Self.looksRandom($0) })
      // A literal that names a credential is a key or a caption.
      return contents.filter { isSecret && !Self.isCredential($0) && !$0.contains(.space) }.map(\.indices)
    }
  }

  /// A piece of a literal without its quotes, and without the backslash of an interpolation.
  private func content(of literal: Range<Int>) -> ArraySlice<UInt8> {
    var rest: ArraySlice<UInt8> = bytes[literal].drop(while: "#\"".utf8.contains)
    while let last = rest.last, last.isAny(of: "#\"\\") { rest = rest.dropLast() }
    return rest
  }

  /// As in `password = …`, `password: …`, `["password"] = …` and `let password: String = isLive ? …`.
  private func isAssignedToCredential(_ value: Range<Int>) -> Bool {
    var before: ArraySlice<UInt8> = bytes[..<value.lowerBound].suffix(Self.reach)
    while let last = before.last, last.isSpace || last == UInt8(ascii: "\"") { before = before.dropLast() }
    if before.last == UInt8(ascii: "?"), let equals: Int = before.lastIndex(of: UInt8(ascii: "=")) {
      before = before[...equals]
    }
    guard before.last == UInt8(ascii: "=") || before.last == UInt8(ascii: ":") else { return false }
    let name: ArraySlice<UInt8>? = before.split { !$0.isWordPart }.last { !$0.elementsEqual("String".utf8) }
    return name.map(Self.isCredential) ?? false
  }

  /// As in `set(…, forKey: "password")`.
  private func isStoredAsCredential(_ value: Range<Int>) -> Bool {
    let after: ArraySlice<UInt8> = bytes[value.upperBound...].prefix(Self.reach).prefix { $0 != UInt8(ascii: ")") }
    guard after.first == UInt8(ascii: ",") else { return false }
    let words: [ArraySlice<UInt8>] = after.split { !$0.isWordPart }
    guard words.count > 1, ["forkey", "key", "forhttpheaderfield"].contains(Self.letters(of: words[0])) else {
      return false
    }
    return Self.isCredential(words[words.count - 1])
  }

  private static func isCredential(_ name: ArraySlice<UInt8>) -> Bool {
    credentialEndings.contains(where: letters(of: name.suffix(reach)).hasSuffix)
  }

  private static func letters(of name: ArraySlice<UInt8>) -> String {
    String(decoding: name.filter { $0.isWordPart && $0 != UInt8(ascii: "_") }, as: UTF8.self).lowercased()
  }

  /// Whether a word changes between digits and letters more often than a name such as `sha256WithRSA` does.
  private static func looksRandom(_ word: ArraySlice<UInt8>) -> Bool {
    guard word.count >= 12, !word.contains(where: { $0.isSpace || $0.isAny(of: "/.") }) else { return false }
    let changes: Int = zip(word, word.dropFirst()).count { $0.isDigit != $1.isDigit }
    return changes >= 4 || (changes >= 1 && word.count >= 32)
      || providerPrefixes.contains { word.starts(with: $0.utf8) }
  }
}
