import Foundation
import ShrikeCatalog
import ShrikeFlow
import ShrikeModel
import ShrikeSemantics

/// Reports outside data that is compiled as a regular expression.
struct RegexInjection: Rule {
  let id: RuleID = "regex-injection"

  func check(_ flow: Flow, report: Reporter) {
    let patterns: [Sink] = flow.sinks(.pattern).filter { sink in
      let options: [String] = (flow.program.argument("options", of: sink.use).map { flow.constants(of: $0) } ?? [])
        .compactMap(\.constant)
      return sink.options.isEmpty ? !options.contains("ignoreMetacharacters") : options.contains("regularExpression")
    }
    report.injections(into: patterns, unless: .patternEscaped, "is compiled as a pattern without being escaped")
  }
}
