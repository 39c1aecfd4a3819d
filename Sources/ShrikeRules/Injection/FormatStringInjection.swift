import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeModel
import ShrikeSemantics

/// Reports outside data that is used as a format.
struct FormatStringInjection: Rule {
  let id: RuleID = "format-string-injection"

  func check(_ flow: Flow, report: Reporter) {
    let formats: [Sink] = flow.sinks(.format).filter { sink in
      sink.values.contains { flow.program[$0].operation != .literal }
    }
    report.injections(into: formats, "is used as a format, so a '%' in it reads memory or crashes the app")
  }
}
