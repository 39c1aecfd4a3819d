import ShrikeCatalog
import ShrikeFlow
import ShrikeModel

/// Reports outside data in a script or in HTML that a web view runs.
struct JavaScriptInjection: Rule {
  let id: RuleID = "javascript-injection"

  func check(_ flow: Flow, report: Reporter) {
    report.injections(into: flow.sinks(.script), unless: .scriptEscaped, "becomes part of the script that is run here")
    var search: Search = .untrusted(unless: .scriptEscaped)
    search.remembers.formUnion([.notAtStart, .inserted])
    let graph: FlowGraph = flow.graph(search)
    for sink in flow.sinks(.html) {
      guard let origin = graph.untrustedOrigin(of: sink) else { continue }
      // A whole page from the app's server is no different from loading its address.
      let isRemote: Bool = origin.kind == .presumedRemote || origin.kind == .source(.server)
      let confidence: Confidence =
        !isRemote ? .high : origin.facts.isDisjoint(with: [.notAtStart, .inserted]) ? .low : .medium
      report.at(
        sink.use, from: origin,
        Verdict(
          "\(flow.provenance(of: origin)) and becomes part of the page that is loaded here", confidence: confidence))
    }
  }
}
