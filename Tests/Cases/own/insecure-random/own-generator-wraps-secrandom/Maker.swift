import Security

struct Entropy: RandomNumberGenerator {
  mutating func next() -> UInt64 {
    var value: UInt64 = 0
    precondition(SecRandomCopyBytes(kSecRandomDefault, 8, &value) == errSecSuccess)
    return value
  }
}
func generatePassword(from letters: [Character]) -> String {
  var rng = Entropy()
  return String((0..<16).map { _ in letters.randomElement(using: &rng)! })
}
