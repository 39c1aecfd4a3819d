import Foundation
import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeModel
import ShrikeSemantics

/// Reports secrets that a release build writes to a log in the clear.
struct SensitiveLogging: Rule {
  private static let unifiedModules: Set<String> = ["os", "OSLog"]

  let id: RuleID = "sensitive-logging"

  func check(_ flow: Flow, report: Reporter) {
    let categories: Set<Sensitivity.Category> = Sensitivity.Category.credentials.union([
      .card, .identity, .bankAccount, .oneTimeCode,
    ])
    let imports: Set<String> = Set(flow.program.files.flatMap(\.imports))
    let sinks: [Sink] = flow.sinks(.log).map {
      Sink(use: $0.use, values: readableValues(of: $0, in: flow.program, allImports: imports))
    }
    report.leaks(
      LeakFinder(categories, in: flow), at: sinks.filter { !$0.values.isEmpty },
      "is written to the log"
    ) { supply in
      // Apps log the ids of calls, players and transfers all the time.
      let leak: Leak = supply.evidence
      let context: [String] = ([supply.anchor] + (leak.origin?.route.prefix(1) ?? [])).flatMap(flow.surroundingWords)
      return leak.sensitivity.isAmbiguous && leak.name.namesSessionID
        && !context.contains(where: Vocabulary.signingIn.contains)
    }
  }

  /// Apple's unified log hides dynamic text unless it is marked public; other logs show everything.
  private func readableValues(of sink: Sink, in program: Program, allImports: Set<String>) -> [Value] {
    let values: [Value] = sink.values.filter { program[$0].operation != .literal }
    let imports: [String] = program.files[program.file(of: sink.use)].imports
    let isLogger: Bool = program.resolve(sink.use).receiver?.externalName == "Logger"
    // A file can use a logger that another one made, without importing its module.
    let known: Set<String> = imports.contains(where: Self.unifiedModules.contains) ? Set(imports) : allImports
    let isUnified: Bool =
      program.name(of: sink.use) == "os_log"
      || (isLogger && !known.contains("Logging") && !known.isDisjoint(with: Self.unifiedModules))
    let marked: [Value] = values.filter { program[$0].operation == .template }.flatMap(program.arguments).filter {
      program.argument("privacy", of: $0) != nil
    }
    guard isUnified || !marked.isEmpty else { return values }
    let shown: [Value] = marked.filter { program.argument("privacy", of: $0).map(program.name) == "public" }
    guard let format = sink.values.first(where: { program[$0].form == .string && program[$0].operation == .literal })
    else { return shown }
    let arguments: [Value] = program.operands(of: sink.use).drop { $0.value != format }.dropFirst().filter {
      !$0.label.exists
    }.map(\.value)
    let specifiers: [String] = program.name(of: format).replacingOccurrences(of: "%%", with: "").components(
      separatedBy: "%")
    return shown + zip(specifiers.dropFirst(), arguments).filter { $0.0.hasPrefix("{public") }.map(\.1)
  }
}
