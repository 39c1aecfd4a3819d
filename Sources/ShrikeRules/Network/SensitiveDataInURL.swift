import Foundation
import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeModel
import ShrikeSemantics

/// Reports secrets in the address of a request, which servers, proxies and histories record.
struct SensitiveDataInURL: Rule {
  let id: RuleID = "sensitive-data-in-url"

  func check(_ flow: Flow, report: Reporter) {
    let program: Program = flow.program
    var search: Search = flow.secretSearch(
      [.password, .token, .apiKey, .cryptoKey, .recoveryPhrase, .card, .identity, .bankAccount], inAddress: true)
    search.stoppedBy.insert(.outsideAddress)
    let graph: FlowGraph = flow.graph(search)
    for sink in flow.requests() + flow.sinks(.webPage, .externalOpen) {
      for origin in (sink.values + queryParameters(of: sink, in: flow)).flatMap({ graph.origins(of: $0) }) {
        guard let leak = Leak(origin),
          let entry = origin.route.first(where: flow.isJoin) ?? origin.route.last
        else { continue }
        guard
          !flow.isSink(sink.use, of: .externalOpen)
            || flow.mentions(in: sink.values[0]).contains(where: { $0.hasPrefix("http") })
        else { continue }
        let steps: [Detection.Step] =
          flow.trace(of: origin) + [Detection.Step(span: program.span(of: sink.use), note: "requested here")]
        // Many services hand out API keys that are meant for the query.
        let isAPIKey: Bool = leak.sensitivity.category == .apiKey
        report.at(
          entry, steps: steps,
          Verdict(
            "\(leak.phrase) and is put into a URL, which servers and proxies log", severity: isAPIKey ? .low : nil,
            confidence: min(origin.confidence, isAPIKey ? .medium : .high)))
      }
    }
  }

  /// Alamofire puts the parameters of a GET into the query.
  private func queryParameters(of sink: Sink, in flow: Flow) -> [Value] {
    let methods: [Origin] = flow.program.argument("method", of: sink.use).map { flow.constants(of: $0) } ?? []
    let encoding: [String] = flow.program.argument("encoding", of: sink.use).map(flow.mentions) ?? []
    return methods.allSatisfy { $0.constant == "get" } || encoding.contains("queryString") ? sink.options : []
  }
}
