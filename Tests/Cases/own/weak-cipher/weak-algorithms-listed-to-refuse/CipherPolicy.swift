import CommonCrypto

enum CipherPolicy {
  struct Refused: Error {}

  static func check(algorithm: Int, options: Int) throws {
    if [kCCAlgorithmDES, kCCAlgorithm3DES, kCCAlgorithmRC4].contains(algorithm) { throw Refused() }
    if options & kCCOptionECBMode != 0 { throw Refused() }
  }
}
