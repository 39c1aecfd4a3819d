import ShrikeCatalog
import ShrikeFlow
import ShrikeModel

extension Search {
  /// A search for outside data that none of `defences` has made harmless.
  static func untrusted(from tiers: Set<Tier> = Set(Tier.allCases), unless defences: Facts = []) -> Search {
    var search: Search = Search(.influence)
    search.tiers = tiers
    search.stoppedBy = defences.union(.safeCharacters)
    search.remembers = .decoded
    if !defences.isDisjoint(with: [.scriptEscaped, .quotesEscaped]) { search.remembers.insert(.inDoubleQuotes) }
    search.stopsAtPlainTypes = true
    return search
  }
}

extension FlowGraph {
  /// The surest outside origin of any of a sink's values.
  func untrustedOrigin(of sink: Sink, knowing facts: Facts = []) -> Origin? {
    sink.values.compactMap { origin(of: $0, at: sink.use, knowing: facts) }.min {
      search.rank(of: $0.kind, doubts: $0.doubts) < search.rank(of: $1.kind, doubts: $1.doubts)
    }
  }
}

extension Flow {
  /// The start of a message: which value, and who chooses it.
  func provenance(of origin: Origin) -> String {
    "\(subject(of: origin)) comes from \(origin.phrase)"
  }
}

extension Origin {
  /// The end of a message, if the value passed a test that only looks like a guard.
  var weakCheckRemark: String { facts.contains(.weaklyChecked) ? "; the check on it can be bypassed" : "" }
}

extension Reporter {
  /// Reports each sink that outside data reaches, with a message that ends in `consequence`.
  func injections(into sinks: [Sink], unless defences: Facts = [], _ consequence: String) {
    guard !sinks.isEmpty else { return }
    let graph: FlowGraph = flow.graph(.untrusted(unless: defences))
    for sink in sinks {
      guard let origin = graph.untrustedOrigin(of: sink) else { continue }
      let isScreened: Bool = origin.kind == .source(.scriptMessage) && flow.screensScriptMessages
      at(
        sink.use, from: origin,
        Verdict("\(flow.provenance(of: origin)) and \(consequence)", confidence: isScreened ? .low : .high))
    }
  }
}
