import ShrikeIR
import Testing

@testable import ShrikeAnalysis

/// A search for the best origin may stop early, and must answer as one that has explored everything.
struct WalkTests {
  /// A search whose origins are the calls `sure…()` and, on a guess, `likely…()`.
  static func graph(of code: Fixture) -> FlowGraph {
    var search = Search(.influence)
    search.judge = { [program = code.program] visit in
      let name = program[visit.value].operation == .call ? program.name(of: visit.value) : ""
      if name.hasPrefix("sure") { return .found(.marked(name)) }
      return name.hasPrefix("likely") ? .found(.marked(name), [.likelyName]) : .proceed
    }
    return code.analyses.graph(search)
  }

  /// Locals that hand `start` on, from `name0` to `name<count>`.
  static func relay(_ start: String, as name: String, _ count: Int) -> String {
    "let \(name)0 = \(start)\n" + (1...count).map { "let \(name)\($0) = \(name)\($0 - 1)\n" }.joined()
  }

  @Test func whatLiesBeyondASureOriginIsOnlyExploredWhenItIsAskedFor() throws {
    let text = "func f(flag: Bool) {\n\(Self.relay("sureFar()", as: "a", 200))probe(flag ? a200 : sureNear()) }"
    let (best, early, all, late) = try Fixture.ask(text) { code in
      let graph = Self.graph(of: code)
      let best = graph.origin(of: code.probed[0]).map { code.program.name(of: $0.value) }
      let early = graph.nodes.count
      return (best, early, graph.origins(of: code.probed[0]).map { code.program.name(of: $0.value) }, graph.nodes.count)
    }
    #expect(best == "sureNear" && early < 20)
    #expect(all == ["sureFar", "sureNear"] && late > 200)
  }

  @Test(arguments: [
    // A callee counts as one step, however long its body is.
    ("flag ? b20 : pass(sureNear())", "sureNear"),
    ("flag ? b20 : likelyNear()", "sureFar"),
    ("flag ? b20 : unseen(sureNear())", "sureFar"),
  ])
  func theSurestOriginWinsAndThenTheNearest(expression: String, expected: String) throws {
    let text = """
      func pass(_ text: String) -> String {\n\(Self.relay("text", as: "a", 50))return a50 }
      func f(flag: Bool) {\n\(Self.relay("sureFar()", as: "b", 20))probe(\(expression)) }
      """
    let best = try Fixture.ask(text) { code in
      Self.graph(of: code).origin(of: code.probed[0]).map { code.program.name(of: $0.value) }
    }
    #expect(best == expected)
  }

  @Test func aWayThatManyQuestionsShareIsSettled() throws {
    let text =
      "func f(flag: Bool) {\n" + Self.relay("sureFar()", as: "a", 200)
      + Self.relay("flag ? a200 : sureNear()", as: "b", 50) + String(repeating: "probe(b50)\n", count: 10) + "}"
    let (names, isSettled) = try Fixture.ask(text) { code in
      let graph = Self.graph(of: code)
      let names = code.probed.map { graph.origin(of: $0).map { code.program.name(of: $0.value) } }
      return (names, graph.nodes.count > 250 && graph.nodes.count { $0.stage != .settled } < 10)
    }
    #expect(names == Array(repeating: "sureNear", count: 10) && isSettled)
  }

  @Test(arguments: 1...30 as ClosedRange<UInt64>)
  func earlierQuestionsChangeNoAnswer(seed: UInt64) throws {
    let answers = try Fixture.ask(Self.program(seed: seed), confidence: seed.isMultiple(of: 2) ? .low : .medium) {
      code in
      let (shared, probes) = (Self.graph(of: code), code.probed)
      let best = probes.map { shared.origin(of: $0) }
      return zip(probes, best).map { probe, best in
        let whole = Self.graph(of: code)
        let all = whole.origins(of: probe)
        return (
          doubts: [best, whole.origin(of: probe)].map { $0?.assumptions.doubt },
          isAmongAll: best.map { all.map(\.value).contains($0.value) } ?? all.isEmpty,
          lists: [shared.origins(of: probe), all].map { Set($0.map(\.value.index)) }
        )
      }
    }
    #expect(answers.count == 12 && answers.contains { $0.doubts[0] != nil })
    for answer in answers {
      #expect(answer.doubts[0] == answer.doubts[1] && answer.isAmongAll && answer.lists[0] == answer.lists[1])
    }
  }

  /// Twelve functions and constants that use one another at random, cycles included.
  static func program(seed: UInt64) -> String {
    var state = seed
    func draw(_ count: UInt64) -> UInt64 {
      state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
      return (state >> 40) % count
    }
    func expression(of input: String, depth: Int) -> String {
      switch depth == 0 ? draw(6) : 4 + draw(7) {
      case 0: "sure\(draw(100))()"
      case 1: "likely\(draw(100))()"
      case 2: "constant\(draw(12))"
      case 3...5: input
      case 6: "unseen(\(expression(of: input, depth: depth - 1)))"
      case 7...8: "f\(draw(12))(\(expression(of: input, depth: depth - 1)))"
      default: "(flag ? \(expression(of: input, depth: depth - 1)) : \(expression(of: input, depth: depth - 1)))"
      }
    }
    return (0..<12).map {
      """
      let constant\($0): String = \(expression(of: "\"\"", depth: 2))
      func f\($0)(_ text: String) -> String { probe(\(expression(of: "text", depth: 2))); return \(expression(of: "text", depth: 3)) }

      """
    }.joined()
  }
}
