import Foundation
import ShrikeIR
import ShrikeModel

/// Finds sensitive data in the addresses of requests and pages.
final class SecretsInAddresses: AnalysisPart {
  private static let methods: Set<String> = ["get", "post", "put", "patch"]

  func paths(of classes: Set<DataClass>, to sinks: [Sink]) -> [FlowPath] {
    var search: Search = dataClasses.secretSearch(classes, inAddress: true)
    search.stoppedBy.insert(.outsideAddress)
    let graph: FlowGraph = analyses.graph(search)
    let fields: FlowGraph = analyses.graph(dataClasses.secretSearch(classes))
    return builtAddresses(graph)
      + sinks.flatMap { sink in
        let joined: [Origin] = sink.values.flatMap { graph.origins(of: $0) }.filter { isInWebAddress($0, at: sink) }
        return (joined + secretsInQuery(of: sink, graph, fields: fields)).filter {
          !goesInBody($0) && !feasibility.isRuledOut(along: $0.route)
        }.compactMap { path(of: $0, to: sink) }
      }
  }

  /// The query items of addresses that a function returns. Views and routers often hide the way to the request.
  private func builtAddresses(_ graph: FlowGraph) -> [FlowPath] {
    self.sinks.all(.queryItem).compactMap { item in
      let function: FunctionID = program.function(of: item.use)
      let names = Set<String>(program[function].body.map(program.name))
      guard inference.resultType(of: function).externalName == "URL", names.isDisjoint(with: ["scheme", "query"]),
        !names.contains(where: { $0.contains("://") && !$0.hasPrefix("http") }),
        let origin = program.results(of: function).flatMap({ graph.origins(of: $0) }).first(where: {
          $0.route.contains(item.use)
        }),
        let leak = Leak(origin), leak.dataClass != .apiKey, !feasibility.isRuledOut(along: origin.route)
      else { return nil }
      let site: Site = sites.at(entry(on: origin.route), steps: traces.trace(of: origin))
        .assuming(origin.assumptions + liveness.assumptions(at: item.use) + [.addressRequested])
      return FlowPath(
        site: site.caused(by: sites.statement(of: item.use, leak.dataClass.rawValue, spansRules: true)),
        api: program.name(of: item.use),
        value: leak.subject(words), dataClass: leak.dataClass)
    }
  }

  private func path(of origin: Origin, to sink: Sink) -> FlowPath? {
    guard let leak = Leak(origin) else { return nil }
    var site: Site = sites.at(
      entry(on: origin.route), steps: traces.trace(of: origin) + [traces.step(at: sink.use, "requested here")]
    )
    .assuming(origin.assumptions + liveness.assumptions(at: sink.use))
    site.assumptions.insert(.keyMeantForQuery, if: leak.dataClass == .apiKey && site.assumptions.doubt == 0)
    site.assumptions.insert(.shippedKeyMatters, if: leak.name.words.last != "secret" && isShippedKey(leak))
    // A helper may join the secret in several steps, and name it anew at each.
    let joins: [Value] = origin.route.filter(placement.isJoin)
    site.causes += joins.prefix { program.function(of: $0) == program.function(of: joins[0]) }.map {
      sites.statement(of: $0, leak.dataClass.rawValue, spansRules: true)
    }
    return FlowPath(
      site: site,
      api: program.name(of: sink.use), value: leak.subject(words), dataClass: leak.dataClass)
  }

  /// Whether an API key is the same for all users, since it comes from the code or the bundle.
  private func isShippedKey(_ leak: Leak) -> Bool {
    guard leak.dataClass == .apiKey, let key = leak.origin?.value else { return false }
    if folding.text(of: key).whole != nil || slices.names(in: key).contains("Bundle") { return true }
    // There may be one for each environment, in a generated file that is not committed.
    let choices: [Origin] = constants.all(of: key)
    return choices.count > 1 && choices.allSatisfy { $0.constant != nil }
  }

  /// A whole address that is named like a secret holds none, and another app's scheme leads to no server.
  private func isInWebAddress(_ origin: Origin, at sink: Sink) -> Bool {
    let mayBeLocal: Bool = sinks.isSink(sink.use, of: .externalOpen) || sinks.isSink(sink.use, of: .filePath)
    return
      (origin.route.contains { placement.isJoin($0) || sinks.isSink($0, of: .queryItem) }
      || placeholder(on: origin.route) != nil)
      && !hasOtherScheme(origin) && (!mayBeLocal || slices.names(in: sink.values[0]).contains { $0.hasPrefix("http") })
  }

  /// Where on a route the value takes the place of a marker in an address.
  private func placeholder(on route: [Value]) -> Int? {
    route.indices.dropFirst().first {
      program.name(of: route[$0]).hasPrefix("replacing") && program.argument("with", of: route[$0]) == route[$0 - 1]
    }
  }

  /// Whether a client fills the query according to the method, and the code that brings the secret chooses no GET.
  private func goesInBody(_ origin: Origin) -> Bool {
    let isQuery: (Value) -> Bool = { [self] in
      program[$0].operation == .write && program.words(of: $0).hasWord(in: ["query"])
    }
    guard let client = origin.route.first(where: isQuery).map(program.outermostFunction) else { return false }
    func methods(among values: some Sequence<Value>) -> Set<String> {
      Self.methods.intersection(
        values.filter { program[$0].operation != .call }.map { program.name(of: $0).lowercased() })
    }
    let tests: [Value] = program[client].body.filter(isQuery).flatMap(control.conditions).map(\.condition)
    guard !methods(among: tests + tests.flatMap(program.arguments)).isEmpty else { return false }
    let callers: Set<FunctionID> = Set(origin.route.map(program.outermostFunction)).subtracting([client])
    let chosen: Set<String> = methods(among: callers.flatMap { program[$0].body })
    return !chosen.isEmpty && !chosen.contains("get")
  }

  /// Where the secret joins the address or, if a helper joins it, where it is handed to that helper.
  private func entry(on route: [Value]) -> Value {
    guard let join = route.firstIndex(where: placement.isJoin) ?? placeholder(on: route) else {
      return route[route.count - 1]
    }
    let places: [FunctionID] = route.map(program.outermostFunction)
    let handed: Int? = places[..<join].lastIndex { $0 != places[join] }
    return route[handed.flatMap { places[join...].contains(places[$0]) ? $0 : nil } ?? join]
  }

  /// Alamofire puts the parameters of a GET into the query, and a wrapper's callers each choose their own method.
  private func secretsInQuery(of sink: Sink, _ graph: FlowGraph, fields: FlowGraph) -> [Origin] {
    guard !sink.options.isEmpty else { return [] }
    let moya = MoyaTargets(analyses)
    if moya.isParameterTask(sink.use) {
      return sink.options.flatMap { graph.origins(of: $0) }.filter { moya.putsInQuery($0.route, at: sink.use) }
    }
    let encoding: [String] = program.argument("encoding", of: sink.use).map(slices.names(in:)) ?? []
    return wrappers.hits(at: sink.use) { chain -> [Origin]? in
      let methods: [Origin] =
        program.argument("method", of: sink.use).map { constants.all(of: $0, under: chain) } ?? []
      let isGet: [Bool] = methods.map { $0.constant == "get" }
      let mayHaveMore: Bool = chain.isOpen && isGet.contains(true)
      guard encoding.contains("queryString") || mayHaveMore || !isGet.contains(false) else { return nil }
      let origins: [Origin] = sink.options.flatMap { parameters in
        // An encodable value gives one query item for each of its fields.
        inference.type(of: parameters).declaration == nil
          ? graph.origins(of: parameters, under: chain)
          : fields.everyOrigin(of: parameters, at: sink.use, under: chain, knowing: .encoded)
      }
      return origins.isEmpty ? nil : origins
    }.flatMap(\.evidence)
  }

  /// Whether the address is made from components whose scheme is not the web's.
  private func hasOtherScheme(_ origin: Origin) -> Bool {
    origin.route.filter { program[$0].operation == .write }.flatMap { defUse.versions(of: defUse.object(of: $0)) }
      .contains {
        program[$0].operation == .write && program.name(of: $0) == "scheme"
          && program.arguments(of: $0).first.flatMap { folding.text(of: $0).whole }.map {
            !$0.hasPrefix("http") && !$0.hasPrefix("ws")
          } == true
      }
  }
}
