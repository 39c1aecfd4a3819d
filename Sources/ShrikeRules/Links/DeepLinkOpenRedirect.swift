import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeModel
import ShrikeSemantics

/// Reports pages whose host a link can choose.
struct DeepLinkOpenRedirect: Rule {
  private static let openingVerbs: Set<String> = Set(words: "open load show present push navigate launch")
  private static let pageNouns: Set<String> = Set(words: "web webview browser safari url")

  let id: RuleID = "deep-link-open-redirect"

  func check(_ flow: Flow, report: Reporter) {
    let graph: FlowGraph = flow.graph(search(in: flow))
    let known: [Sink] = flow.sinks(.webPage, .externalOpen)
    for (index, sink) in (known + undeclaredOpeners(in: flow)).enumerated() {
      guard let origin = graph.untrustedOrigin(of: sink) else { continue }
      var confidence: Confidence = index < known.count ? .high : .medium
      // A whole link has the app's own scheme or one of its associated domains, unless something is taken from it.
      if origin.facts.isDisjoint(with: [.extracted, .rewritten, .notAtStart]) {
        let isUniversal: Bool = flow.program.name(of: origin.value) == "webpageURL"
        confidence = isUniversal || !flow.isSink(sink.use, of: .webPage) ? .low : .medium
      }
      // The system's browser shows the address, and a link whose scheme was only swapped is often meant for it.
      if !origin.facts.contains(.extracted), flow.isSink(sink.use, of: .externalOpen) {
        confidence = min(confidence, .medium)
      }
      if isFallbackForHandler(sink.use, in: flow) { confidence = confidence == .high ? .medium : .low }
      if flow.isBehindConfirmation(sink.use) { confidence = .low }
      let message: String =
        "\(flow.provenance(of: origin)) and decides which site is opened here\(origin.weakCheckRemark)"
      report.at(sink.use, from: origin, Verdict(message, confidence: confidence))
    }
  }

  private func search(in flow: Flow) -> Search {
    var search: Search = .untrusted(from: [.link], unless: [.hostFixed, .outsideAddress])
    search.remembers.formUnion([.extracted, .rewritten, .notAtStart])
    // A URL's path starts with a slash, which ends whatever host stands before it.
    search.judge = { visit in
      let isPath: Bool = flow.program[visit.value].operation.usesName && flow.program.name(of: visit.value) == "path"
      return isPath && visit.facts.contains(.notAtStart) && !visit.facts.contains(.extracted) ? .stop : .proceed
    }
    return search
  }

  /// Whether a call only runs while a stored handler is nil, and the app does set that handler.
  private func isFallbackForHandler(_ use: Value, in flow: Flow) -> Bool {
    let program: Program = flow.program
    return flow.conditions(controlling: use).contains { condition, holds in
      guard !holds, program[condition].operation == .isPresent,
        case .function = program.type(of: program[condition].base)
      else { return false }
      return program.resolve(program.definition(of: program[condition].base)).variables.flatMap(program.accesses)
        .contains(where: program.isWrite)
    }
  }

  /// Calls that are declared nowhere, but whose names plainly say that they open a page.
  private func undeclaredOpeners(in flow: Flow) -> [Sink] {
    let program: Program = flow.program
    return flow.occurrences {
      $0.first.map(Self.openingVerbs.contains) == true && $0.contains(where: Self.pageNouns.contains)
    }
    .filter {
      program[$0].operation == .call && program.targets(of: $0).functions.isEmpty
        && program.resolve($0).variables.isEmpty
    }
    .filter { program.matches(program.catalog.sinks, $0).isEmpty }
    .map { Sink(use: $0, values: Array(program.arguments(of: $0).prefix(1))) }
  }
}
