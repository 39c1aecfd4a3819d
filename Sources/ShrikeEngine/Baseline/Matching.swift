import ShrikeModel

/// Pairs findings one to one with those known before, from a baseline or a base revision.
///
/// Equal fingerprints pair first. What is left pairs by content, so a renamed file brings nothing new and a copy does.
struct Matching {
  /// For each current finding that is known, by its index, the index of its partner.
  private(set) var partners: [Int: Int] = [:]

  init(current: [Finding.Identity], known: [Finding.Identity]) {
    for key in [\Finding.Identity.fingerprint, \Finding.Identity.content] {
      let taken: Set<Int> = Set(partners.values)
      var waiting: [String: [Int]] = Dictionary(grouping: known.indices.reversed().filter { !taken.contains($0) }) {
        known[$0][keyPath: key]
      }
      for index in current.indices where partners[index] == nil {
        partners[index] = waiting[current[index][keyPath: key]]?.popLast()
      }
    }
  }
}
