import ShrikeIR

/// A key that gives its own hash, which need not be well mixed.
protocol QuickKey: Equatable {
  var hashWord: UInt64 { get }
}

extension String: QuickKey {}

extension Int32: QuickKey {
  var hashWord: UInt64 { UInt64(truncatingIfNeeded: self) }
}

extension ID: QuickKey {
  var hashWord: UInt64 { raw.hashWord }
}

extension UInt64 {
  /// The hash of a key with one more part.
  func mixing(_ part: Int) -> UInt64 {
    (self ^ UInt64(truncatingIfNeeded: part)) &* 0x2545_F491_4F6C_DD1D &+ (self >> 29)
  }
}

/// A dictionary for the lookups that the analysis makes millions of, where `Hasher` would cost more than all the rest.
///
/// Texts are the same key if their bytes are equal, as in ``TextTable``.
struct QuickMap<Key: QuickKey, Content> {
  private var slots: Slots = Slots()
  private var entries: [(key: Key, content: Content)] = []

  subscript(key: Key) -> Content? { position(of: key, hash: key.hashWord).map { entries[$0].content } }

  subscript(key: Key, default initial: @autoclosure () -> Content) -> Content {
    get { self[key] ?? initial() }
    _modify {
      let hash: UInt64 = key.hashWord
      let position: Int = position(of: key, hash: hash) ?? add(initial(), for: key, hash: hash)
      yield &entries[position].content
    }
  }

  /// In the order in which they were added.
  var keys: [Key] { entries.map(\.key) }

  func contains(_ key: Key) -> Bool { position(of: key, hash: key.hashWord) != nil }

  mutating func set(_ content: Content, for key: Key) { self[key, default: content] = content }

  @inline(__always)
  private func position(of key: Key, hash: UInt64) -> Int? { slots.find(hash) { entries[$0].key == key } }

  private mutating func add(_ content: Content, for key: Key, hash: UInt64) -> Int {
    slots.insert(entries.count, hash: hash)
    entries.append((key, content))
    return entries.count - 1
  }
}

extension QuickMap: Sendable where Key: Sendable, Content: Sendable {}

extension QuickMap: ExpressibleByDictionaryLiteral {
  init(dictionaryLiteral pairs: (Key, Content)...) {
    for (key, content) in pairs { set(content, for: key) }
  }
}

/// The same as a set.
typealias QuickSet<Key: QuickKey> = QuickMap<Key, Void>

extension QuickMap where Content == Void {
  init(_ keys: some Sequence<Key>) {
    for key in keys { set((), for: key) }
  }

  /// Returns whether the key is new.
  mutating func insert(_ key: Key) -> Bool {
    let count: Int = entries.count
    set((), for: key)
    return entries.count > count
  }
}
