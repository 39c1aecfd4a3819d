// A name is judged by its head noun, the last word that says what the thing is: `accessToken` and `tokenData` are
// tokens, while `tokenCount` is a count and `hasPassword` a flag.

/// What kind of sensitive data a name stands for.
package struct Sensitivity: Hashable, Sendable {
  /// The kinds of data that rules tell apart.
  package enum Category: CaseIterable, Sendable {
    case password, token, apiKey, cryptoKey, recoveryPhrase, oneTimeCode
    case card, identity, bankAccount, health, finance, privateContent

    /// What lets someone act as the user or the app.
    package static let credentials: Set<Category> = [.password, .token, .apiKey, .cryptoKey, .recoveryPhrase]
    /// What is regulated as personal data.
    package static let personal: Set<Category> = [.card, .identity, .bankAccount, .health]

    /// The category as a noun phrase.
    package var noun: String {
      switch self {
      case .password: "a password"
      case .token: "a token"
      case .apiKey: "an API secret"
      case .cryptoKey: "a secret key"
      case .recoveryPhrase: "a recovery phrase"
      case .oneTimeCode: "a one-time code"
      case .card: "card data"
      case .identity: "identity data"
      case .bankAccount: "a bank account number"
      case .health: "health data"
      case .finance: "financial data"
      case .privateContent: "private data"
      }
    }
  }

  package let category: Category
  /// Whether the word has harmless meanings too, as a bare `token` or `pin` has.
  package let isAmbiguous: Bool

  package init(category: Category, isAmbiguous: Bool) {
    (self.category, self.isAmbiguous) = (category, isAmbiguous)
  }
}

/// Judges names and keys.
package struct SensitiveWords: Sendable {
  private let phrases: [String: Sensitivity]
  private let harmless: Set<String>

  init(sensitive: [String], harmless: [String]) {
    var phrases: [String: Sensitivity] = [:]
    for (category, clear, ambiguous) in Vocabulary.phrases {
      for phrase in Set(words: clear) { phrases[phrase] = Sensitivity(category: category, isAmbiguous: false) }
      for phrase in Set(words: ambiguous) { phrases[phrase] = Sensitivity(category: category, isAmbiguous: true) }
    }
    for phrase in sensitive { phrases[phrase.words.joined()] = Sensitivity(category: .token, isAmbiguous: false) }
    self.phrases = phrases
    self.harmless = Set(harmless.map { $0.words.joined() })
  }

  /// What a variable, parameter or property of this name holds.
  package func judge(name: String) -> Sensitivity? {
    judge(name.words[...])
  }

  /// What is kept under this key, or under a constant of this name.
  package func judge(key: String) -> Sensitivity? {
    let words: ArraySlice<String> = key.words[...]
    return judge(words) ?? (Vocabulary.keyWords.contains(words.last ?? "") ? judge(words.dropLast()) : nil)
  }

  /// What a text field or label of this name shows.
  package func judge(control name: String) -> Sensitivity? {
    var words: ArraySlice<String> = name.words[...]
    while let last = words.last, Vocabulary.controlWords.contains(last) { words = words.dropLast() }
    while let first = words.first, Vocabulary.controlWords.contains(first) { words = words.dropFirst() }
    return judge(words)
  }

  /// Whether a text is the name of a key or field, or a caption, rather than a secret's value.
  package func isName(_ text: String) -> Bool {
    let words: [String] = text.words
    guard
      !text.utf8.contains(where: { (0x30...0x39).contains($0) }) || text.contains(" ")
        || words.count > 3 && text.contains(".")
    else { return false }
    return words.indices.contains { phrase(ending: words[...$0]) != nil || Vocabulary.keyWords.contains(words[$0]) }
  }

  /// The sensitive subject that a file, type or function of this name is about, wherever the name mentions it.
  package func topic(of name: String) -> Sensitivity? {
    let words: ArraySlice<String> = name.words[...]
    guard !words.contains(where: { Vocabulary.concealing.contains($0) || harmless.contains($0) }),
      !Vocabulary.publicMatters.contains(words.last ?? "")
    else { return nil }
    for end in words.indices.reversed() {
      if let (found, _) = phrase(ending: words[...end]), !found.isAmbiguous { return found }
    }
    return words.lazy.compactMap { Vocabulary.topics[$0] }.first.map { Sensitivity(category: $0, isAmbiguous: false) }
  }

  private func judge(_ name: ArraySlice<String>) -> Sensitivity? {
    var words: ArraySlice<String> = name
    guard let first = words.first, !Vocabulary.flagPrefixes.contains(first) || words.count == 1 else { return nil }
    if let cut = words.dropFirst().firstIndex(where: Vocabulary.prepositions.contains) { words = words[..<cut] }
    while !words.isEmpty {
      if let (found, qualifiers) = phrase(ending: words) ?? phrase(endingWithin: words) {
        return qualify(found, by: qualifiers, in: name)
      }
      guard let last = words.popLast(), Vocabulary.carriers.contains(last) else { return nil }
    }
    return nil
  }

  /// The longest phrase that ends the words, with the words before it.
  private func phrase(ending words: ArraySlice<String>) -> (Sensitivity, ArraySlice<String>)? {
    for length in (1...3).reversed() where length <= words.count {
      let joined: String = words.suffix(length).joined()
      let singular: String = joined.utf8.last == UInt8(ascii: "s") ? String(joined.dropLast()) : joined
      if let found = phrases[joined] ?? phrases[singular] { return (found, words.dropLast(length)) }
    }
    return nil
  }

  /// The phrase that ends a last word in which several are run together, as keys such as `userpasswd` often are.
  private func phrase(endingWithin words: ArraySlice<String>) -> (Sensitivity, ArraySlice<String>)? {
    guard let last = words.last, last.utf8.count > 8, let tail = Vocabulary.runTogether.first(where: last.hasSuffix)
    else { return nil }
    let head: String = String(last.dropLast(tail.count))
    guard !Vocabulary.flagPrefixes.contains(head), !Vocabulary.concealing.contains(head) else { return nil }
    return phrases[tail].map { ($0, words.dropLast() + [head]) }
  }

  private func qualify(_ found: Sensitivity, by qualifiers: ArraySlice<String>, in name: ArraySlice<String>)
    -> Sensitivity?
  {
    if name.contains(where: { Vocabulary.concealing.contains($0) || harmless.contains($0) }) { return nil }
    if !harmless.isEmpty, name.indices.contains(where: { harmless.contains(name[$0...].joined()) }) { return nil }
    if qualifiers.contains(where: {
      Vocabulary.screenQualifiers.contains($0) && !($0 == "reset" && found.category == .token)
    }) {
      return nil
    }
    guard found.isAmbiguous else { return found }
    if qualifiers.contains(where: Vocabulary.harmlessQualifiers.contains) { return nil }
    return Sensitivity(
      category: found.category, isAmbiguous: !qualifiers.contains(where: Vocabulary.authQualifiers.contains))
  }
}
