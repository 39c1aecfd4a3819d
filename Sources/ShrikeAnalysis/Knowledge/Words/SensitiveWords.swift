import Foundation

// A name is judged by its head noun, the last word that says what the thing is: `accessToken` and `tokenData` are
// tokens, while `tokenCount` is a count and `hasPassword` a flag.

/// What a name says that a value is.
struct Sensitivity: Hashable, Sendable {
  /// How much the name alone proves.
  enum Strength: Comparable, Sendable {
    /// It has harmless meanings that are just as common, as `token` and `pin` have.
    case weak
    /// It has other meanings, but rare ones, as `balance` has.
    case likely
    case clear
  }

  let dataClass: DataClass
  var strength: Strength = .clear
  /// The name without the words that say nothing: `token` for `newTokenString`.
  var term: String = ""

  var isClear: Bool { strength == .clear }
}

/// Judges names and keys.
final class SensitiveWords: Sendable {
  private let phrases: [String: Sensitivity]
  /// Every way in which a phrase or its plural ends, so that most last words are turned down at once.
  private let endings: QuickSet<String>
  private let harmless: Set<String>
  /// A team's words, which are matched as they are written.
  private let configured: Set<String>

  init(sensitive: [SensitiveWord], harmless: [String]) {
    var phrases: [String: Sensitivity] = [:]
    for (dataClass, strength, list) in SecretWords.phrases {
      for phrase in Set(words: list) {
        phrases[phrase] = Sensitivity(dataClass: dataClass, strength: strength, term: phrase)
      }
    }
    for entry in sensitive { phrases[entry.word.writtenWords.joined()] = Sensitivity(dataClass: entry.dataClass) }
    self.phrases = phrases
    var endings: QuickSet<String> = QuickSet(["s"])
    for phrase in phrases.keys {
      for start in phrase.unicodeScalars.indices { endings.set((), for: String(phrase.unicodeScalars[start...])) }
    }
    self.endings = endings
    self.harmless = Set(harmless.map { $0.writtenWords.joined() })
    configured = self.harmless.union(sensitive.map { $0.word.writtenWords.joined() })
  }

  /// False if a name with these words is sure to be judged harmless, which is much quicker to find out.
  func mayJudge(_ words: [String]) -> Bool {
    !configured.isEmpty
      || words.contains {
        mayEndPhrase($0) || $0.utf8.count > 8 && SecretWords.runTogether.contains(where: $0.hasSuffix)
      }
  }

  /// What a variable, parameter or property of this name holds.
  func judge(name: String) -> Sensitivity? {
    judge(englishWords(of: name)).map { spelled($0, as: name) }
  }

  /// What is kept under this key, or under a constant of this name.
  func judge(key: String) -> Sensitivity? {
    let words: ArraySlice<String> = englishWords(of: key)
    let found: Sensitivity? =
      judge(words) ?? (Vocabulary.keyWords.contains(words.last ?? "") ? judge(words.dropLast()) : nil)
    return found.map { spelled($0, as: key) }
  }

  /// What a text field or label of this name shows.
  func judge(control name: String) -> Sensitivity? {
    var words: ArraySlice<String> = englishWords(of: name)
    while let last = words.last, Vocabulary.controlWords.contains(last) { words = words.dropLast() }
    while let first = words.first, Vocabulary.controlWords.contains(first) { words = words.dropFirst() }
    guard var found = judge(words) else { return nil }
    // What is typed or shown as a `pin` is no pin on a map, and a `clave` is no product's code.
    if found.term.hasSuffix("pin") || found.term.hasSuffix("clave") { found.strength = max(found.strength, .likely) }
    return found
  }

  /// Whether a text is the name of a key or field, or a caption, rather than a secret's value.
  func isName(_ text: String) -> Bool {
    let words: [String] = text.words
    guard
      !text.utf8.contains(where: { (0x30...0x39).contains($0) }) || text.contains(" ")
        || words.count > 3 && text.contains(".")
    else { return false }
    return words.indices.contains { phrase(ending: words[...$0]) != nil || Vocabulary.keyWords.contains(words[$0]) }
  }

  /// The sensitive subject that a file, type or function of this name is about, wherever the name mentions it.
  func topic(of name: String) -> Sensitivity? {
    let words: ArraySlice<String> = englishWords(of: name)
    guard !words.contains(where: { Vocabulary.concealing.contains($0) || harmless.contains($0) }),
      !Vocabulary.publicMatters.contains(words.last ?? "")
    else { return nil }
    for end in words.indices.reversed() {
      if let (found, _) = phrase(ending: words[...end]), found.isClear { return found }
    }
    return words.lazy.compactMap { SecretWords.topics[$0] }.first.map { Sensitivity(dataClass: $0) }
  }

  private func englishWords(of name: String) -> ArraySlice<String> {
    let written: [String] = name.writtenWords
    guard !configured.isEmpty else { return Translation.english(written)[...] }
    // A team's phrase may be longer than the built-in ones, so it is made one word.
    if let start = written.indices.first(where: { configured.contains(written[$0...].joined()) }),
      written.count - start > 3
    {
      return Translation.english(written[..<start] + [written[start...].joined()], keeping: configured)[...]
    }
    return Translation.english(written, keeping: configured)[...]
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

  private func mayEndPhrase(_ word: String) -> Bool {
    endings.contains(word) || (word.utf8.last == UInt8(ascii: "s") && endings.contains(String(word.dropLast())))
  }

  /// The longest phrase that ends the words, with the words before it.
  private func phrase(ending words: ArraySlice<String>) -> (Sensitivity, ArraySlice<String>)? {
    guard words.last.map(mayEndPhrase) == true else { return nil }
    for length in (1...3).reversed() where length <= words.count {
      let joined: String = words.suffix(length).joined()
      let singular: String = joined.utf8.last == UInt8(ascii: "s") ? String(joined.dropLast()) : joined
      if let found = phrases[joined] ?? phrases[singular] { return (found, words.dropLast(length)) }
    }
    return nil
  }

  /// The phrase that ends a last word in which several are run together, as keys such as `userpasswd` often are.
  private func phrase(endingWithin words: ArraySlice<String>) -> (Sensitivity, ArraySlice<String>)? {
    guard let last = words.last, last.utf8.count > 8, let tail = SecretWords.runTogether.first(where: last.hasSuffix)
    else { return nil }
    let head = String(last.dropLast(tail.count))
    guard !Vocabulary.flagPrefixes.contains(head), !Vocabulary.concealing.contains(head) else { return nil }
    return phrases[tail].map { ($0, words.dropLast() + [head]) }
  }

  private func qualify(_ found: Sensitivity, by qualifiers: ArraySlice<String>, in name: ArraySlice<String>)
    -> Sensitivity?
  {
    if name.contains(where: { Vocabulary.concealing.contains($0) || harmless.contains($0) }) { return nil }
    if !harmless.isEmpty, name.indices.contains(where: { harmless.contains(name[$0...].joined()) }) { return nil }
    if qualifiers.contains(where: {
      Vocabulary.screenQualifiers.contains($0) && !($0 == "reset" && found.dataClass == .token)
    }) {
      return nil
    }
    // An `uploadSessionToken` is the token of an upload's session.
    if found.term == "sessiontoken", qualifiers.last.map(Vocabulary.harmlessQualifiers.contains) == true {
      return Sensitivity(dataClass: found.dataClass, strength: .weak, term: qualifiers.suffix(1).joined() + found.term)
    }
    guard !found.isClear else { return found }
    if qualifiers.contains(where: Vocabulary.harmlessQualifiers.contains) { return nil }
    return Sensitivity(
      dataClass: found.dataClass,
      strength: qualifiers.contains(where: Vocabulary.authQualifiers.contains) ? .clear : found.strength,
      term: qualifiers.filter { !Vocabulary.neutralQualifiers.contains($0) }.joined() + found.term)
  }

  /// A `pin` may be on a map, but a `PIN` is a number.
  private func spelled(_ found: Sensitivity, as name: String) -> Sensitivity {
    guard found.strength == .weak, found.term.hasSuffix("pin"), name.contains("PIN") else { return found }
    return Sensitivity(dataClass: found.dataClass, strength: .likely, term: found.term)
  }
}
