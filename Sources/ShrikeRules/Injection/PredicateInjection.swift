import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeModel
import ShrikeSemantics

/// Reports outside data in the format of a predicate.
struct PredicateInjection: Rule {
  let id: RuleID = "predicate-injection"

  func check(_ flow: Flow, report: Reporter) {
    let program: Program = flow.program
    // Realm's `filter` also takes a finished predicate, such as one that a factory like `.named(x)` makes.
    let formats: [Sink] = flow.sinks(.predicate).filter { sink in
      !sink.values.contains { value in
        program.type(of: value).externalName?.hasSuffix("Predicate") == true
          || (program.name(of: sink.use) == "filter" && program[value].form == .leadingDot)
      }
    }
    report.injections(into: formats, unless: .quotesEscaped, "becomes part of this predicate's format")
  }
}
