/// The English for the Vietnamese, Portuguese and Spanish words that the word lists need.
enum Glossary {
  /// Where a word goes in an English name.
  enum Role: Sendable {
    /// It opens the name: `excluir`, or the `tem` of a flag.
    case verb
    /// It narrows a noun down: `usuario`, `mới`.
    case modifier
    /// It names data that may be sensitive: `senha`, `số dư`.
    case subject
    /// It names something about the subject, on whichever side it stands: `erroSenha` and `senhaErro` are errors.
    case aspect
  }

  /// The meaning of a word or phrase.
  struct Gloss: Sendable {
    let role: Role
    let english: [String]
    /// What a verb means where it stands as a noun, as `thanh toán` does in `xacNhanThanhToan`.
    var asNoun: [String]?
    /// Whether it is also English or an abbreviation, so that it only counts beside a word that is not.
    var isAmbiguous: Bool = false
  }

  static let longestPhrase: Int = 5

  /// By the phrase without accents, both with its spaces and run together.
  static let glosses: [String: Gloss] = {
    var glosses: [String: Gloss] = [:]
    for (role, list) in portuguese + spanish + vietnamese {
      for entry in list.utf8.split(whereSeparator: { $0 == UInt8(ascii: ";") || $0 == UInt8(ascii: "\n") }) {
        let sides: [Substring.UTF8View] = entry.split(separator: UInt8(ascii: "="))
        let forms: [[String]] = sides[0].split(separator: UInt8(ascii: "/")).map { String(Substring($0)).writtenWords }
        for phrase in sides[1].split(separator: UInt8(ascii: ",")) {
          let words: [String] = String(Substring(phrase)).writtenWords
          let gloss = Gloss(
            role: role, english: forms[0], asNoun: forms.dropFirst().first,
            isAmbiguous: phrase.last == UInt8(ascii: "?"))
          glosses[words.joined(separator: " ")] = gloss
          glosses[words.joined()] = gloss
        }
      }
    }
    return glosses
  }()

  /// A name with none of these words is English, which spares nearly all names the search for phrases.
  static let openers: QuickSet<String> = QuickSet(
    glosses.lazy.filter { !$0.value.isAmbiguous }.map { firstWord($0.key) })

  /// For each word that any phrase starts with, ambiguous or not, the number of words in the longest.
  static let longestPhrases: QuickMap<String, Int> = glosses.keys.reduce(into: [:]) { lengths, phrase in
    let length: Int = min(1 + phrase.utf8.count { $0 == UInt8(ascii: " ") }, longestPhrase)
    lengths.set(max(length, lengths[firstWord(phrase)] ?? 0), for: firstWord(phrase))
  }

  private static func firstWord(_ phrase: String) -> String {
    String(Substring(phrase.utf8.prefix { $0 != UInt8(ascii: " ") }))
  }

  /// Prepositions and articles, which phrases are listed without.
  static let connectors: Set<String> = Set(words: "de do da dos das del cua la el")

  /// English nouns that are an aspect also where they come first: `urlSenha` is an address.
  static let borrowedAspects: Set<String> = Vocabulary.harmlessNouns.subtracting(["label", "email", "username"]).union(
    Set(words: "regex hash btn button cell img image msg message alert link flag check switch constraint stack layout"))

  /// English nouns that take modifiers after them: `tokenAcesso`.
  static let borrowedSubjects: Set<String> = Set(
    words: "token tokens password pass pwd passcode pin key secret otp jwt cvv cvc iban mnemonic balance cookie")

  /// English words that may open a name before such a noun.
  static let borrowedVerbs: Set<String> = Vocabulary.fetchingVerbs.union(Vocabulary.flagPrefixes).union(
    Set(words: "set save update delete remove reset change txt lbl tf"))

  /// Whether a word that no list has is spelled as Portuguese or Spanish nouns and infinitives are.
  static func looksRomance(_ word: String) -> Bool {
    word.utf8.count > 3 && romanceEndings.contains(where: word.hasSuffix) && !englishWithRomanceEnding.contains(word)
  }

  /// Whether a word that no list has is spelled as a Vietnamese syllable is.
  static func looksVietnamese(_ word: String) -> Bool {
    let isVowel: (Character) -> Bool = { "aeiouy".contains($0) }
    let onset: Substring = word.prefix { !isVowel($0) }
    let rhyme: Substring = word.dropFirst(onset.count)
    return !rhyme.isEmpty && (onset.isEmpty || onsets.contains(String(onset)))
      && codas.contains(String(rhyme.drop(while: isVowel)))
  }

  private static let romanceEndings: [String] = [
    "a", "o", "as", "os", "oes", "dor", "cion", "dad", "dade", "agem", "ente", "ante", "ar", "ir",
  ]
  private static let englishWithRomanceEnding: Set<String> = Set(
    words: """
      data metadata info logo photo photos video audio area criteria schema media memo demo combo ratio repo extra delta
      beta alpha camera formula auto zero hero intro promo crypto portfolio alias canvas clear char year avatar toolbar
      navbar calendar regular pair vendor
      """)
  private static let onsets: Set<String> = Set(words: "b c ch d g gh h k kh l m n ng ngh nh ph q r s t th tr v x")
  private static let codas: Set<String> = Set(words: "c ch m n ng nh p t").union([""])
}
