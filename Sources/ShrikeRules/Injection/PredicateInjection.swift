import ShrikeCatalog
import ShrikeFlow
import ShrikeModel

/// Reports outside data in the format of a predicate.
struct PredicateInjection: Rule {
  let id: RuleID = "predicate-injection"

  func check(_ flow: Flow, report: Reporter) {
    report.injections(into: flow.sinks(.predicate), unless: .quotesEscaped, "becomes part of this predicate's format")
  }
}
