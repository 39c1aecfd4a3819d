import GameplayKit

struct DailyPuzzle {
  let words: [String]

  func board(day: UInt64) -> (word: String, tokenPosition: Int) {
    let source = GKLinearCongruentialRandomSource(seed: day)
    return (words[source.nextInt(upperBound: words.count)], source.nextInt(upperBound: 25))
  }
}
