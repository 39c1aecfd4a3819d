import Foundation
import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeModel
import ShrikeSemantics

/// Reports secrets in the address of a request, which servers, proxies and histories record.
struct SensitiveDataInURL: Rule {
  private static let methods: Set<String> = ["get", "post", "put", "patch"]

  let id: RuleID = "sensitive-data-in-url"

  func check(_ flow: Flow, report: Reporter) {
    let program: Program = flow.program
    var search: Search = flow.secretSearch(
      [.password, .token, .apiKey, .cryptoKey, .recoveryPhrase, .card, .identity, .bankAccount], inAddress: true)
    search.stoppedBy.insert(.outsideAddress)
    let graph: FlowGraph = flow.graph(search)
    for sink in flow.requests() + flow.sinks(.webPage, .externalOpen) where !flow.isSink(sink.use, of: .html) {
      for origin in sink.values.flatMap({ graph.origins(of: $0) }) + secretsInQuery(of: sink, graph, flow) {
        guard let leak = Leak(origin) else { continue }
        guard
          !flow.isSink(sink.use, of: .externalOpen)
            || (flow.mentions(in: sink.values[0]).contains { $0.hasPrefix("http") }
              && origin.route.contains { flow.isJoin($0) || flow.isSink($0, of: .queryItem) })
        else { continue }
        guard !goesInBody(origin, in: flow) else { continue }
        let steps: [Detection.Step] =
          flow.trace(of: origin) + [Detection.Step(span: program.span(of: sink.use), note: "requested here")]
        // Many services hand out API keys that are meant for the query.
        let isAPIKey: Bool = leak.sensitivity.category == .apiKey
        report.at(
          entry(on: origin.route, in: flow), steps: steps,
          Verdict(
            "\(leak.phrase) and is put into a URL, which servers and proxies log", severity: isAPIKey ? .low : nil,
            confidence: min(origin.confidence, isAPIKey ? .medium : .high)))
      }
    }
  }

  /// Whether a client fills the query according to the method, and the code that brings the secret chooses no GET.
  private func goesInBody(_ origin: Origin, in flow: Flow) -> Bool {
    let program: Program = flow.program
    let isQuery: (Value) -> Bool = { program[$0].operation == .write && program.name(of: $0).hasWord(in: ["query"]) }
    guard let client = origin.route.first(where: isQuery).map(program.outermostFunction) else { return false }
    func methods(among values: some Sequence<Value>) -> Set<String> {
      Self.methods.intersection(
        values.filter { program[$0].operation != .call }.map { program.name(of: $0).lowercased() })
    }
    let tests: [Value] = program[client].body.filter(isQuery).flatMap(flow.conditions).map(\.condition)
    guard !methods(among: tests + tests.flatMap(program.arguments)).isEmpty else { return false }
    let callers: Set<FunctionID> = Set(origin.route.map(program.outermostFunction)).subtracting([client])
    let chosen: Set<String> = methods(among: callers.flatMap { program[$0].body })
    return !chosen.isEmpty && !chosen.contains("get")
  }

  /// Where the secret joins the address or, if a helper joins it, where it is handed to that helper.
  private func entry(on route: [Value], in flow: Flow) -> Value {
    guard let join = route.firstIndex(where: flow.isJoin) else { return route[route.count - 1] }
    let places: [FunctionID] = route.map(flow.program.outermostFunction)
    let handed: Int? = places[..<join].lastIndex { $0 != places[join] }
    return route[handed.flatMap { places[join...].contains(places[$0]) ? $0 : nil } ?? join]
  }

  /// Alamofire puts the parameters of a GET into the query, and a wrapper's callers each choose their own method.
  private func secretsInQuery(of sink: Sink, _ graph: FlowGraph, _ flow: Flow) -> [Origin] {
    guard !sink.options.isEmpty else { return [] }
    let encoding: [String] = flow.program.argument("encoding", of: sink.use).map(flow.mentions) ?? []
    return flow.supplies(at: sink.use) { chain -> [Origin]? in
      let methods: [Origin] =
        flow.program.argument("method", of: sink.use).map { flow.constants(of: $0, under: chain) } ?? []
      let isGet: [Bool] = methods.map { $0.constant == "get" }
      let mayHaveMore: Bool = chain.isOpen && isGet.contains(true)
      guard encoding.contains("queryString") || mayHaveMore || !isGet.contains(false) else { return nil }
      let origins: [Origin] = sink.options.flatMap { graph.origins(of: $0, under: chain) }
      return origins.isEmpty ? nil : origins
    }.flatMap(\.evidence)
  }
}
