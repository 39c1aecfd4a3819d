import ShrikeIR
import ShrikeProject

/// The policy for the addresses of pages.
final class ChosenHosts: AnalysisPart, SinkPolicy {
  private let graph: FlowGraph

  init(from kinds: Set<SourceKind>, _ analyses: Analyses) {
    var search: Search = .outside(kinds, unless: [.hostFixed, .outsideAddress])
    search.remembers.formUnion([.extracted, .rewritten, .notAtStart])
    // A URL's path starts with a slash, which ends whatever host stands before it.
    search.judge = { [program = analyses.program] visit in
      let isPath: Bool = program[visit.value].operation.usesName && program.name(of: visit.value) == "path"
      return isPath && visit.facts.contains(.notAtStart) && !visit.facts.contains(.extracted) ? .stop : .proceed
    }
    graph = analyses.graph(search)
    super.init(analyses)
  }

  func query(for sink: Sink) -> (graph: FlowGraph, known: Facts) { (graph, []) }

  func judged(_ found: Origin, at sink: Sink) -> Origin? {
    guard !isBrowser || sinks.isSink(sink.use, of: .request) else { return nil }
    var origin: Origin = found
    // A whole link has the app's own scheme or one of its associated domains, unless something is taken from it.
    if origin.kind == .source(.link), origin.facts.isDisjoint(with: [.extracted, .rewritten, .notAtStart]) {
      let isExpected: Bool =
        program.name(of: origin.value) == "webpageURL" || !sinks.isSink(sink.use, of: .webPage)
        || program.symbol("setURLSchemeHandler").exists
      origin.assumptions.insert(isExpected ? .foreignLink : .wholeLink)
    } else if !origin.facts.contains(.extracted), sinks.isSink(sink.use, of: .externalOpen) {
      origin.assumptions.insert(.systemBrowser, if: origin.assumptions.doubt == 0)
    }
    origin.assumptions.insert(.handlerUnset, if: isFallbackForHandler(sink.use))
    origin.assumptions.insert(.userMisled, if: reach.isBehindConfirmation(sink.use))
    return origin
  }

  /// One check where the address is taken out of the link settles every page that opens it.
  func causes(of origin: Origin, at sink: Sink) -> [Cause] {
    origin.route.filter { apis.transfers(of: $0).contains { $0.row.grants?.contains(.extracted) == true } }.suffix(1)
      .map { sites.statement(of: $0, traces.subject(of: origin)) }
  }

  /// Opening any address that it is handed is a browser's job.
  private var isBrowser: Bool {
    program.product.entitlements.contains { $0["com.apple.developer.web-browser"]?.value.isTrue == true }
  }

  /// Whether a call only runs while a stored handler is nil, and the app does set that handler.
  private func isFallbackForHandler(_ use: Value) -> Bool {
    return control.conditions(controlling: use).contains { condition, holds in
      guard !holds, program[condition].operation == .isPresent,
        case .function = inference.type(of: program[condition].base)
      else { return false }
      return resolver.resolve(program.definition(of: program[condition].base)).variables.flatMap(callGraph.changes)
        .contains(where: program.isWrite)
    }
  }
}
