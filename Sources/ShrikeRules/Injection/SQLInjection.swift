import ShrikeCatalog
import ShrikeFlow
import ShrikeModel
import ShrikeSemantics

/// Reports outside data in the text of an SQL statement.
struct SQLInjection: Rule {
  let id: RuleID = "sql-injection"

  func check(_ flow: Flow, report: Reporter) {
    // SQLite.swift's `run` and `prepare` also take query builders, which bind their values.
    let statements: [Sink] = flow.sinks(.sql).filter { sink in
      flow.program.resolve(sink.use).receiver?.externalName != "Connection"
        || sink.values.allSatisfy { flow.program.type(of: $0).externalName == "String" }
    }
    report.injections(into: statements, unless: .quotesEscaped, "becomes part of this SQL statement")
  }
}
