import CryptoKit
import GameplayKit

struct KeyMaker {
  private let source = GKMersenneTwisterRandomSource()

  func makeEncryptionKey() -> SymmetricKey {
    SymmetricKey(data: (0..<32).map { _ in UInt8(source.nextInt(upperBound: 256)) })  // expect: insecure-random
  }
}
