import Foundation

struct Slot {
  let name: String

  init?(_ raw: String) {
    let allowed = CharacterSet.alphanumerics.union(CharacterSet(charactersIn: "-_"))
    guard !raw.isEmpty, raw.rangeOfCharacter(from: allowed.inverted) == nil else { return nil }
    name = raw
  }
}
