import ShrikeEngine
import ShrikeFrontend
import ShrikeIR
import ShrikeModel
import ShrikeProject
import Testing

@testable import ShrikeAnalysis

/// A few files, linked as one product, for a test to question.
struct Fixture {
  let analyses: Analyses
  let app: App

  var program: Program { analyses.program }

  /// Answers `question` on a worker, whose stack is large enough for the analysis.
  ///
  /// A whole app is padded with empty files, since a few files count as an excerpt.
  static func ask<Answer: Sendable>(
    _ texts: String..., isWholeApp: Bool = false, confidence: Confidence = .low,
    question: @escaping @Sendable (Fixture) -> Answer
  ) throws -> Answer {
    let catalog = try Catalog()
    let padding = Array(repeating: "", count: isWholeApp ? Limits.excerptFiles : 0)
    let files = Dictionary(uniqueKeysWithValues: (texts + padding).enumerated().map { ("File\($0).swift", $1) })
    let answers = Workers.map([files], jobs: 1) { files in
      let module = Module(name: "App", sources: files.keys.sorted(), role: .main)
      let program = Program(
        Product(name: "App", kind: isWholeApp ? .app : .loose, modules: [module]),
        lowered: files.mapValues { Frontend.lower(Array($0.utf8)) }, catalog: catalog)
      let app = App(program, outlets: [], confidence: confidence)
      return question(Fixture(analyses: Analyses(program, confidence: confidence), app: app))
    }
    return try #require(answers.compactMap(\.self).first)
  }

  func calls(of name: String) -> [Value] {
    program.occurrences(of: program.symbol(name)).filter { program[$0].operation == .call }
  }

  /// The values that the code singles out with `probe(value)`.
  var probed: [Value] { calls(of: "probe").flatMap(program.arguments) }
}
