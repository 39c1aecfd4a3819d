/// Rewrites a Vietnamese, Portuguese or Spanish name as the English one, so that one set of word lists judges both.
///
/// These languages put the head noun first: `senhaDoUsuario` becomes `user password`, and `erroSenha` becomes
/// `password error`. English words keep their place, as in `txtMatKhau` and `senhaTextField`.
struct Translation {
  private typealias Unit = (words: [String], gloss: Glossary.Gloss?, followsConnector: Bool)

  /// A longer text is a sentence, whose words are not ordered as a name's are.
  private static let longestName: Int = 10

  private var leading: [String] = []
  private var verbs: [Glossary.Gloss] = []
  private var modifiers: [String] = []
  private var subjects: [String] = []
  private var aspects: [String] = []
  private var trailing: [String] = []

  /// The English words of a name. A phrase that is in `kept`, written without spaces, stays as it is.
  static func english(_ words: [String], keeping kept: Set<String> = []) -> [String] {
    guard words.count <= longestName, words.contains(where: Glossary.openers.contains) else { return words }
    let units: [Unit] = units(of: words, keeping: kept)
    // `so the` is English too, where it stands in a sentence.
    let isForeign: Bool = units.contains {
      $0.gloss?.isAmbiguous == false && ($0.words != ["so", "the"] || words.count <= 4)
    }
    guard isForeign, let first = units.firstIndex(where: { $0.gloss != nil }) else { return words }
    var translation = Translation()
    translation.add(opening: units[..<first].flatMap(\.words))
    translation.add(units[first...])
    return translation.ordered()
  }

  /// Splits a name into the longest phrases that are known, and single words between them.
  private static func units(of written: [String], keeping kept: Set<String>) -> [Unit] {
    let places: [Int] = written.indices.filter {
      $0 == 0 || $0 == written.count - 1 || !Glossary.connectors.contains(written[$0])
        || Glossary.glosses["\(written[$0 - 1]) \(written[$0])"] != nil
    }
    var rest: ArraySlice<Int> = places[...]
    var units: [Unit] = []
    while let start = rest.first {
      var unit: Unit = ([written[start]], nil, start > 0 && !places.contains(start - 1))
      let longest: Int = kept.isEmpty ? Glossary.longestPhrases[written[start]] ?? 0 : Glossary.longestPhrase
      for length in stride(from: min(rest.count, longest), to: 0, by: -1) {
        let phrase: [String] = rest.prefix(length).map { written[$0] }
        let asWritten: String = kept.isEmpty ? "" : written[start...rest[rest.startIndex + length - 1]].joined()
        unit.gloss =
          kept.contains(asWritten)
          ? Glossary.Gloss(role: .subject, english: [asWritten], isAmbiguous: true)
          : Glossary.glosses[phrase.joined(separator: " ")]
        guard unit.gloss != nil else { continue }
        unit.words = phrase
        break
      }
      units.append(unit)
      rest = rest.dropFirst(unit.words.count)
    }
    return units
  }

  /// Places the words before the first known one. If they are foreign too, they are the head: `forcaSenha`.
  private mutating func add(opening words: [String]) {
    leading = words
    guard let last = words.last else { return }
    if words == ["data"] {
      (leading, aspects) = ([], ["date"])
    } else if words.count > 1, words.suffix(2).allSatisfy(Self.isUnknownSyllable) {
      aspects = words.suffix(2)
      leading.removeLast(2)
    } else if Glossary.borrowedAspects.contains(last) || Glossary.looksRomance(last) {
      aspects = [leading.removeLast()]
    }
  }

  private mutating func add(_ units: ArraySlice<Unit>) {
    let syllables: Int = units.count { $0.gloss == nil && Self.isUnknownSyllable($0.words[0]) }
    for unit in units {
      guard let gloss = unit.gloss else {
        let word: String = unit.words[0]
        let qualifies: Bool =
          unit.followsConnector || Glossary.looksRomance(word) || (syllables > 1 && Self.isUnknownSyllable(word))
          || Self.qualifiers.contains(word)
        if Glossary.borrowedSubjects.contains(word), subjects.isEmpty, trailing.isEmpty {
          subjects = [word]
        } else if qualifies, trailing.isEmpty {
          modifiers.append(word)
        } else {
          trailing.append(word)
        }
        continue
      }
      switch gloss.role {
      case .verb where gloss.asNoun == nil || (verbs.isEmpty && modifiers.isEmpty && subjects.isEmpty):
        verbs.append(gloss)
      case .verb: modifiers = (gloss.asNoun ?? []) + modifiers
      case .modifier: modifiers = gloss.english + modifiers
      case .subject: subjects = gloss.english + subjects
      case .aspect: aspects = gloss.english + aspects
      }
    }
  }

  private func ordered() -> [String] {
    // `thanhToanThanhCong` reports a payment, and makes none.
    let opening: [String] = verbs.flatMap { aspects.isEmpty ? $0.english : $0.asNoun ?? $0.english }
    var words: [String] = leading + opening + modifiers
    if leading.last.map(Glossary.borrowedSubjects.contains) == true {
      let start: Int = leading.count > 1 && Glossary.borrowedVerbs.contains(leading[0]) ? 1 : 0
      words = leading[..<start] + opening + modifiers + leading[start...]
    }
    words += subjects + aspects + trailing
    // `clave` and `chave` are any key, unless nothing else is named: `claveProducto` is no secret.
    guard let key = words.firstIndex(where: { $0 == "clave" || $0 == "chave" }) else { return words }
    let isSecret: Bool = words.allSatisfy {
      $0 == words[key] || Self.silent.contains($0) || (words[key] == "clave" && Self.signingIn.contains($0))
    }
    if !isSecret { words[key] = "key" }
    return words
  }

  private static func isUnknownSyllable(_ word: String) -> Bool {
    Glossary.looksVietnamese(word) && !Vocabulary.flagPrefixes.contains(word) && !silent.contains(word)
  }

  private static let qualifiers: Set<String> = Vocabulary.authQualifiers.union(
    Set(words: "app wifi admin email push fcm apns firebase device master total pix aes rsa ftp smtp vpn proxy"))
  private static let silent: Set<String> = Vocabulary.neutralQualifiers.union(Vocabulary.controlWords)
    .union(Vocabulary.carriers).union(["confirm"])
  private static let signingIn: Set<String> = Vocabulary.authQualifiers.subtracting(["api", "secret", "account"])
}
