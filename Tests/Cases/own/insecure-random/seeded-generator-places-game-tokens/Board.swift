import GameplayKit

struct Board {
  private let dice = GKMersenneTwisterRandomSource(seed: 7)
  var tokenPositions: [Int] = []
  var keyColor = 0.0

  mutating func deal() {
    tokenPositions = (0..<4).map { _ in dice.nextInt(upperBound: 40) }
    keyColor = drand48()
  }
}
