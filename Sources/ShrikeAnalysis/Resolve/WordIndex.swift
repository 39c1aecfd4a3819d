import ShrikeIR

/// Finds the names that may have a word, without splitting and translating every name in the program.
struct WordIndex {
  /// A word stands in the index for all that have its hash.
  private typealias Hash = ID<WordIndex>

  private static let hashCount: Int = 1 << 15
  /// By hash, whether a word may show that its name is not English.
  private static let mayBeForeign: [Bool] = Glossary.openers.keys.reduce(
    into: Array(repeating: false, count: hashCount)
  ) {
    $0[hash(of: $1).index] = true
  }

  private let names: Buckets<WordIndex, String>

  init(_ symbols: [Symbol], in program: Program) {
    let mayBeForeign: [Bool] = Self.mayBeForeign
    var pairs: [(key: Hash, id: Symbol)] = []
    for symbol in symbols {
      var name: String = program.text(symbol)
      name.withUTF8 { bytes in
        var isPlain: Bool = bytes.allSatisfy { $0 < 0x80 }
        bytes.forEachWord { word in
          let hash: Hash = Self.hash(of: word)
          pairs.append((hash, symbol))
          if mayBeForeign[hash.index] { isPlain = false }
        }
        if !isPlain { pairs += program.words(symbol).map { (Self.hash(of: $0), symbol) } }
      }
    }
    names = Buckets(pairs, keyCount: Self.hashCount)
  }

  /// The names with one of these English words, and a few others.
  func candidates(for words: some Sequence<String>) -> Set<Symbol> { Set(words.flatMap { names[Self.hash(of: $0)] }) }

  private static func hash(of word: String) -> Hash { hash(of: word.utf8) }

  private static func hash(of letters: some Sequence<UInt8>) -> Hash {
    Hash(Int(Slots.mix(letters.reduce(0) { $0 &* 31 &+ UInt64($1 | 0x20) })) % hashCount)
  }
}
