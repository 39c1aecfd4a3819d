import Foundation
import ShrikeIR

/// Finds where Alamofire and Moya write a request's headers to a log.
final class RequestLogs: AnalysisPart {
  private lazy var authorizations: [Value] = {
    let isAuthorization: (String) -> Bool = { $0.lowercased() == "authorization" }
    let headers: [Sink] = sinks.all(.header).filter { $0.key.flatMap(folding.keyName).map(isAuthorization) ?? true }
    return (headers + sinks.entries(under: isAuthorization)).flatMap(\.values)
  }()

  /// Each log with the headers and parameters that it shows.
  func all(among logs: [Sink]) -> [Sink] { dumps(among: logs) + printedResponses() + headerPlugins() }

  private func dumps(among logs: [Sink]) -> [Sink] {
    let shown: [Value: [Value]] = requestTexts().filter { !$0.value.isEmpty }
    guard !shown.isEmpty else { return [] }
    var search = Search(.content)
    search.stoppedBy = [.concealed, .extracted]
    search.judge = { shown[$0.value] != nil && $0.isWhole ? .found(.marked("")) : .proceed }
    let graph: FlowGraph = analyses.graph(search)
    return logs.flatMap { log in
      wrappers.hits(at: log.use) { graph.origin(ofAny: log.values, under: $0) }.map {
        Sink(use: $0.anchor, values: shown[$0.evidence.value] ?? [], assumptions: log.assumptions)
      }
    }
  }

  /// The texts that show a request's headers, each with what those hold.
  private func requestTexts() -> [Value: [Value]] {
    var texts: [Value: [Value]] = [:]
    for use in mentions.occurrences(of: ["cURLDescription", "allHTTPHeaderFields", "headers"])
    where [.call, .read].contains(program[use].operation) && program[use].form == .member {
      let isCommand: Bool = program.name(of: use) == "cURLDescription"
      guard isCommand || seesEveryRequest(use), !resolver.resolve(use).isProject,
        !mentions.nameOfReference(program[use].base).hasWord(in: ["response", "target"])
      else { continue }
      for text in [use] + (isCommand ? callGraph.handlers(passedTo: use).flatMap(program.parameters).map(\.value) : [])
      {
        texts[text] = contents(ofRequestAt: use)
      }
    }
    return texts
  }

  /// Since version 5, Alamofire's `debugDescription` of a response starts with the request and its headers.
  private func printedResponses() -> [Sink] {
    mentions.occurrences(of: ["debugPrint"]).compactMap { print in
      guard let response = program.arguments(of: print).first.map(program.definition),
        program[response].operation == .parameter,
        let closure = program[program.function(of: response)].creation.ifExists,
        let call = program.users(of: closure).first, program.name(of: call).hasPrefix("response"),
        !slices.names(in: call).prefix(Limits.nearSlice).contains("Alamofire")
      else { return nil }
      return Sink(use: print, values: contents(ofRequestAt: call))
    }
  }

  private func contents(ofRequestAt use: Value) -> [Value] {
    let chain = sequence(first: use) { self.apis.receiver(of: $0).map(self.defUse.object) }
    guard let request = chain.prefix(Limits.nearSlice).first(where: { sinks.isSink($0, of: .request) }) else {
      // Code that names the header takes it out or masks it.
      let isFiltered: Bool = program[program.outermostFunction(of: use)].body.contains {
        program.words(of: $0).hasWord(
          in: Vocabulary.redacting.union(["authorization", "filter", "sanitize", "sanitized"]))
      }
      return seesEveryRequest(use) && !isFiltered ? authorizations : []
    }
    return ["headers", "parameters"].compactMap { program.argument($0, of: request) }
  }

  private func seesEveryRequest(_ use: Value) -> Bool {
    let owner: SwiftType = typeNames.selfType(in: program.owner(of: use))
    return ["EventMonitor", "PluginType"].contains { hierarchy.type(owner, isA: $0) }
  }

  /// Moya's own logger writes the headers unless its options leave them out.
  private func headerPlugins() -> [Sink] {
    mentions.occurrences(of: ["NetworkLoggerPlugin"]).filter { plugin in
      guard program[plugin].operation == .call, !resolver.resolve(plugin).isProject else { return false }
      let configuration: Value? = program.argument("configuration", of: plugin).map(folding.constantDefinition)
      guard configuration.map({ program[$0].operation == .call }) ?? true else { return false }
      let options: [String] =
        configuration.flatMap { program.argument("logOptions", of: $0) }.map(slices.names(in:)) ?? ["default"]
      let outputs: [FunctionID]? = program.argument("output", of: configuration ?? plugin).map(callGraph.functions)
      return options.contains(where: ["default", "verbose", "requestHeaders", "formatRequestAscURL"].contains)
        && outputs.map { reach.firstReached(from: $0) { sinks.isSink($0, of: .log) } != nil } ?? true
        && control.conditions(controlling: plugin).isEmpty && !authorizations.isEmpty
    }.map { Sink(use: $0, values: authorizations) }
  }
}
