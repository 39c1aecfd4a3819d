/// Gives each text one symbol. Texts are equal if their bytes are, as names are to the compiler.
///
/// Every name in every file passes through here twice, and a `Dictionary` would normalize and hash it several times slower.
package struct TextTable: Sendable {
  package private(set) var strings: Table<String> = Table()
  private var slots: Slots = Slots()

  package init() {}

  /// The symbol for `text`, which is absent if it was never added.
  package subscript(text: String) -> Symbol { find(text, hash: text.hashWord) }

  /// The symbol for `text`, which is new if need be.
  package mutating func add(_ text: String) -> Symbol {
    let hash: UInt64 = text.hashWord
    if let known = find(text, hash: hash).ifExists { return known }
    slots.insert(strings.count, hash: hash)
    return strings.add(text)
  }

  private func find(_ text: String, hash: UInt64) -> Symbol {
    Symbol(slots.find(hash) { strings.rows[$0] == text } ?? -1)
  }
}

extension String {
  /// A hash of its bytes, for ``Slots``.
  package var hashWord: UInt64 {
    var text: String = self
    return text.withUTF8 { bytes in bytes.reduce(Slots.seed) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 } }
  }
}
