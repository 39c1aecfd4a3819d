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
    return text.withUTF8 { utf8 in
      let (bytes, count): (UnsafeRawBufferPointer, Int) = (UnsafeRawBufferPointer(utf8), utf8.count)
      var hash: UInt64 = Slots.seed &+ UInt64(count)
      func mix(_ word: UInt64) {
        let product: (high: UInt64, low: UInt64) = (hash ^ word).multipliedFullWidth(by: 0x9E37_79B9_7F4A_7C15)
        hash = product.high ^ product.low
      }
      var offset: Int = 0
      while offset + 8 < count {
        mix(bytes.loadUnaligned(fromByteOffset: offset, as: UInt64.self))
        offset += 8
      }
      mix(
        count >= 8
          ? bytes.loadUnaligned(fromByteOffset: count - 8, as: UInt64.self) : utf8.reduce(0) { $0 << 8 | UInt64($1) })
      return hash
    }
  }
}
