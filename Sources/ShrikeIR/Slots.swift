/// A hash table of positions in an array that its user keeps. It has open addressing, and nothing is ever removed.
package struct Slots: Sendable {
  /// Where hashes start. It differs between runs, so that no file can be written to make its names collide.
  package static let seed: UInt64 = .random(in: 0 ... .max)

  // What `find` uses is not private, since it could then not be inlined in other targets.
  package struct Slot: Sendable {
    package var hash: UInt32 = 0
    package var position: Int32 = -1
  }

  package private(set) var slots: [Slot] = Array(repeating: Slot(), count: 64)
  private var count: Int = 0

  package init() {}

  /// The position with this hash that `isEqual` accepts.
  @inline(__always)
  package func find(_ hash: UInt64, where isEqual: (Int) -> Bool) -> Int? {
    let mixed: UInt32 = Self.mix(hash)
    var index: Int = Int(mixed) & (slots.count - 1)
    while slots[index].position >= 0 {
      if slots[index].hash == mixed, isEqual(Int(slots[index].position)) { return Int(slots[index].position) }
      index = (index + 1) & (slots.count - 1)
    }
    return nil
  }

  /// Adds a position that `find` did not give.
  package mutating func insert(_ position: Int, hash: UInt64) {
    count += 1
    if 2 * count > slots.count { grow() }
    slots.withUnsafeMutableBufferPointer { Self.place(Slot(hash: Self.mix(hash), position: Int32(position)), in: $0) }
  }

  private mutating func grow() {
    var larger: [Slot] = Array(repeating: Slot(), count: (slots.count < 1 << 14 ? 4 : 2) * slots.count)
    larger.withUnsafeMutableBufferPointer { larger in
      for slot in slots where slot.position >= 0 { Self.place(slot, in: larger) }
    }
    slots = larger
  }

  @inline(__always)
  private static func place(_ slot: Slot, in slots: UnsafeMutableBufferPointer<Slot>) {
    var index: Int = Int(slot.hash) & (slots.count - 1)
    while slots[index].position >= 0 { index = (index + 1) & (slots.count - 1) }
    slots[index] = slot
  }

  /// Hashes that differ only in their last three bits stay side by side, so neighbours share a line of the cache.
  package static func mix(_ hash: UInt64) -> UInt32 {
    let group: UInt64 = hash >> 3
    return UInt32(truncatingIfNeeded: (((group ^ (group >> 29)) &* 0x9E37_79B9_7F4A_7C15) >> 32) &+ (hash & 7))
  }
}
