import GameplayKit

struct Board {
  let source = GKMersenneTwisterRandomSource(seed: 7)
  func keyPosition() -> Int { source.nextInt(upperBound: 64) }
  func diceRoll() -> Int { GKRandomDistribution.d6().nextInt() }
}
