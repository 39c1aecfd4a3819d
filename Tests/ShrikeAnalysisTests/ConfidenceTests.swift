import ShrikeModel
import Testing

@testable import ShrikeAnalysis

struct ConfidenceTests {
  static let table: [(Assumptions, Confidence)] = [
    ([], .high), ([.clearName], .medium),
    ([.unknownCall], .medium), ([.likelyName], .medium), ([.presumedReply], .medium), ([.wholeApp], .medium),
    ([.clearName, .unknownCall], .medium), ([.unknownCall, .unknownCall], .medium),
    ([.unknownCall, .likelyName], .low), ([.unknownCall, .repeatedGuess], .low),
    ([.weakName], .low), ([.notReached], .low), ([.debugOnly], .low), ([.verboseLevel], .low),
  ]

  @Test(arguments: table)
  func guessesAddUp(assumptions: Assumptions, expected: Confidence) {
    #expect(assumptions.confidence == expected)
  }

  @Test func onlyAClearNameAddsNoDoubt() {
    #expect(Assumption.allCases.filter { Assumptions([$0]).doubt == 0 } == [.clearName])
  }

  /// The set has 64 bits, and a shift beyond them would drop an assumption without a trap.
  @Test func aSetHoldsEveryAssumption() {
    #expect(Assumptions(Assumption.allCases).members == Assumption.allCases)
  }

  @Test(arguments: [("text", Confidence.high), ("one(text)", .medium), ("two(one(text))", .low)])
  func eachCallOutOfSightCostsALevel(value: String, expected: Confidence) throws {
    let text = """
      func f(message: WKScriptMessage, view: WKWebView) {
        let text = message.body as! String
        view.evaluateJavaScript(\(value))
      }
      """
    let levels = try Fixture.ask(text) {
      $0.app.paths(from: .untrusted, to: .script, unless: .scriptEscaped).map(\.site.assumptions.confidence)
    }
    #expect(levels == [expected])
  }

  /// Ways that have made one guess share their states from there on, inside a helper too.
  @Test(arguments: [Confidence.medium, .low], ["text", "same(text)"])
  func waysThatMeetKeepTheirOwnGuesses(confidence: Confidence, value: String) throws {
    let text = """
      func same(_ text: String) -> String { text }
      class Painter { func wrapInFancyQuotes(around text: String) -> String { same(text) } }
      class Reader { func readTheWholeBody(of message: WKScriptMessage) -> String { message.body as! String } }
      func f(message: WKScriptMessage, view: WKWebView) {
        let text = message.body as! String
        view.evaluateJavaScript(outOfSight(Reader().readTheWholeBody(of: message)))
        view.evaluateJavaScript(untyped.readTheWholeBody(of: message))
        view.evaluateJavaScript(outOfSight(\(value)))
        view.evaluateJavaScript(untyped.wrapInFancyQuotes(around: \(value)))
        view.evaluateJavaScript(Painter().wrapInFancyQuotes(around: outOfSight(\(value))))
        view.evaluateJavaScript(outOfSight(Painter().wrapInFancyQuotes(around: \(value))))
        view.evaluateJavaScript(\(value))
      }
      """
    let guesses = try Fixture.ask(text, confidence: confidence) {
      $0.app.paths(from: .untrusted, to: .script, unless: .scriptEscaped).map(\.site.assumptions.members)
    }
    let (unknown, guessed): ([Assumption], [Assumption]) = ([.unknownCall], [.guessedCallee])
    #expect(guesses == [unknown, guessed, unknown, guessed, unknown, unknown, []])
  }
}
