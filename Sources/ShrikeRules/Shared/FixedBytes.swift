import ShrikeFlow
import ShrikeIR
import ShrikeModel
import ShrikeSemantics

/// Finds the bytes of keys, vectors and salts that are written in the code.
struct FixedBytes {
  /// A shorter literal is a separator or a format, not key material.
  private static let shortestText: Int = 4
  private static let choosers: Set<String> = ["randomElement", "shuffled"]

  private let flow: Flow
  private let graph: FlowGraph

  init(in flow: Flow) {
    let program: Program = flow.program
    var search: Search = Search(.content)
    (search.collectsLeaves, search.mostHops) = (true, Limits.secretHops)
    search.judge = { visit in
      let operation: Instruction.Operation = program[visit.value].operation
      if operation == .template, program.type(of: visit.value).externalName == "String" {
        return program.constantText(of: visit.value).whole.map { .found(.literal($0, .string)) } ?? .found(.unknown)
      }
      // An alphabet that characters are picked from is no key.
      let picks: Bool =
        operation == .subscriptRead && program.arguments(of: visit.value).allSatisfy { program.keyName(of: $0) == nil }
      return picks || Self.choosers.contains(program.name(of: visit.value)) ? .found(.unknown) : .proceed
    }
    (self.flow, graph) = (flow, flow.graph(search))
  }

  /// The callers that supply a sink with fixed bytes.
  func supplies(at sink: Sink) -> [Supply<Origin>] {
    flow.supplies(at: sink.use) { chain in sink.values.lazy.compactMap { origin(of: $0, under: chain) }.first }
  }

  /// The literals of an origin, which no output may show.
  func secrets(of origin: Origin) -> [Span] {
    let program: Program = flow.program
    let list: Value? = origin.route.prefix(3).first { program[$0].operation == .array }
    return [program.span(of: list ?? origin.value)]
  }

  private func origin(of value: Value, under chain: CallChain) -> Origin? {
    let origins: [Origin] = graph.origins(of: value, under: chain)
    let isClosed: Bool = !origins.contains { $0.kind == .unknown }
    return origins.first { origin in
      guard case .literal(let text, let form) = origin.kind else { return false }
      if form == .string { return text.utf8.count >= Self.shortestText && !text.contains("%") }
      guard form == .integer else { return false }
      // A buffer of zeros, or of some size, only counts if nothing else is ever put into it.
      let isListed: Bool = origin.route.prefix(3).contains {
        flow.program[$0].operation == .array || flow.program.argument("repeating", of: $0) != nil
      }
      return isClosed || (isListed && origin.integer != 0)
    }
  }
}
