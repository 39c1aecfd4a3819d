import Foundation

/// Judges whether a text is a secret's value.
enum SecretForms {
  /// A shorter text is a separator or a stand-in, and no secret.
  static let shortestValue: Int = 4

  private static let providerPrefixes: [String] = [
    "sk_live_", "rk_live_", "sk-proj-", "sk-ant-", "ghp_", "github_pat_", "glpat-", "xoxb-", "xoxp-", "AKIA",
  ]
  /// Whoever has such an address can post to the team's chat.
  private static let webhooks: [String] = [
    "https://hooks.slack.com/services/", "https://discord.com/api/webhooks/", "https://discordapp.com/api/webhooks/",
  ]
  private static let firstBytes: [UInt8] = (providerPrefixes + webhooks + ["-"]).compactMap(\.utf8.first)
  private static let publicPrefixes: [String] = ["pk_", "pk.", "AIza", "appl_", "phc_", "ca-app-pub", "sha256/"]
  private static let placeholders: [String] = [
    "your", "xxx", "placeholder", "example", "changeme", "replace", "insert", "todo", "dummy", "redacted", "<", "$(",
    "${", "%", "•", "***",
  ]

  /// Whether a text has the form of a provider's secret or of a private key, whatever it is called.
  static func hasSecretForm(_ text: String) -> Bool {
    guard text.utf8.count >= 20 else { return false }
    if text.hasByte(UInt8(ascii: "@")), let password = URLComponents(string: text)?.password, !text.contains(" ") {
      return couldBeValue(password) && !isPlaceholder(text) && !password.lowercased().hasPrefix("pass")
    }
    guard text.utf8.first.map(firstBytes.contains) == true else { return false }
    if let hook = webhooks.first(where: text.hasPrefix) {
      return text.utf8.count > hook.utf8.count + 30 && !isPlaceholder(text)
    }
    if text.hasPrefix("-----BEGIN") { return text.contains("PRIVATE KEY-----") && text.utf8.count > 100 }
    return providerPrefixes.contains(where: text.hasPrefix) && !text.contains(" ") && !isPlaceholder(text)
  }

  private static let fewestPhraseWords: Int = 12

  /// Whether a text has no spaces, or enough for a recovery phrase. Most of an app's texts have a few.
  static func isOneWordOrPhrase(_ text: String) -> Bool {
    var text: String = text
    let spaces: Int = text.withUTF8 { $0.count { $0 == UInt8(ascii: " ") } }
    return spaces == 0 || spaces + 1 >= fewestPhraseWords
  }

  /// Whether a text can be the secret that a name of this sensitivity announces.
  static func isValue(_ text: String, of sensitivity: Sensitivity, words: SensitiveWords) -> Bool {
    guard !words.isName(text), !isPlaceholder(text), !text.contains("://"), !text.contains("%20"), !isPath(text),
      !isPattern(text), !isAlphabet(text), !isCoinAddress(text),
      !publicPrefixes.contains(where: text.hasPrefix),
      text.utf8.allSatisfy({ $0 >= 0x20 && $0 < 0x7F }), Set(text).count > 2
    else { return false }
    switch sensitivity.dataClass {
    case .recoveryPhrase:
      return text.split(separator: " ").count >= fewestPhraseWords && !isSentence(text)
    case .password:
      let isIdentifier: Bool =
        text.allSatisfy { $0.isLowercase || "._-".contains($0) } && text.contains { !$0.isLetter }
      return text.count >= 4 && !text.contains(" ") && !isIdentifier
        && (sensitivity.isClear || text.contains(where: \.isNumber))
    case .token, .apiKey, .cryptoKey:
      return text.count >= 12 && !text.contains(" ")
        && (text.contains(where: \.isNumber) || sensitivity.isClear && text.count >= 16 && !text.contains("."))
    default:
      return false
    }
  }

  private static func isPattern(_ text: String) -> Bool {
    (text.hasPrefix("^") && text.hasSuffix("$")) || ["(?=", "a-z", "A-Z", "0-9]"].contains(where: text.contains)
  }

  /// The characters that a generator or an encoding picks from.
  private static func isAlphabet(_ text: String) -> Bool {
    text.count > 20 && Set(text).count == text.count && ["ABCDEFGH", "abcdefgh"].contains(where: text.contains)
  }

  /// An Ethereum address has 20 bytes, and a private key 32.
  private static func isCoinAddress(_ text: String) -> Bool {
    text.hasPrefix("0x") && text.utf8.count == 42 && text.dropFirst(2).allSatisfy(\.isHexDigit)
  }

  private static func isPlaceholder(_ text: String) -> Bool {
    let lowered: String = text.lowercased()
    return placeholders.contains { $0.count == 1 ? lowered.hasPrefix($0) : lowered.contains($0) }
  }

  /// Whether a text is more than a mask such as `***` or `<hidden>`.
  static func couldBeValue(_ text: String) -> Bool {
    text.utf8.count >= shortestValue && !isPlaceholder(text) && !text.hasPrefix("[") && Set(text).count > 2
  }

  /// Whether a text is written for people. A recovery phrase has no capitals or punctuation.
  static func isSentence(_ text: String) -> Bool {
    text.count { $0 == " " } >= 2 && text.contains { $0.isUppercase || $0.isPunctuation }
  }

  /// Whether a text is a path of words, such as `v2/users/reset-password`.
  static func isPath(_ text: String) -> Bool {
    text.hasPrefix("/") || (text.contains("/") && !text.contains { $0.isNumber || "+=".contains($0) })
      || text.wholeMatch(of: #/([0-9]?[a-z_.\-]*[0-9]?/)+[a-z_.\-]*[0-9]?/#) != nil
  }
}
