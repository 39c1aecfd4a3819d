import Foundation
import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeModel
import ShrikeProject
import ShrikeSemantics

/// Reports secrets that a release build writes to a log in the clear.
struct SensitiveLogging: Rule {
  let id: RuleID = "sensitive-logging"

  func check(_ flow: Flow, report: Reporter) {
    let categories: Set<Sensitivity.Category> = Sensitivity.Category.credentials.union([.card, .identity, .oneTimeCode])
    let sinks: [Sink] = flow.sinks(.log).map { Sink(use: $0.use, values: readableValues(of: $0, in: flow.program)) }
    report.leaks(
      LeakFinder(categories, in: flow, exposure: .described), at: sinks.filter { !$0.values.isEmpty },
      "is written to the log")
  }

  /// Apple's unified log hides dynamic text unless it is marked public; other logs show everything.
  private func readableValues(of sink: Sink, in program: Program) -> [Value] {
    let values: [Value] = sink.values.filter { program[$0].operation != .literal }
    let imports: [String] = program.files[program.file(of: sink.use)].imports
    let isLogger: Bool = program.resolve(sink.use).receiver?.externalName == "Logger" && !imports.contains("Logging")
    let isUnified: Bool =
      program.name(of: sink.use) == "os_log" || (isLogger && imports.contains { ["os", "OSLog"].contains($0) })
    let marked: [Value] = values.filter { program[$0].operation == .template }.flatMap(program.arguments).filter {
      program.argument("privacy", of: $0) != nil
    }
    guard isUnified || !marked.isEmpty else { return values }
    let hasPublicFormat: Bool = sink.values.contains {
      program[$0].form == .string && program.name(of: $0).contains("{public}")
    }
    let shown: [Value] = marked.filter { program.argument("privacy", of: $0).map(program.name) == "public" }
    return hasPublicFormat ? values : shown
  }
}
