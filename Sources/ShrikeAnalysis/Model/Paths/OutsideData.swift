import ShrikeIR
import ShrikeModel

extension Search {
  /// A search for outside data that none of `defences` has made harmless.
  static func outside(_ kinds: Set<SourceKind>, unless defences: Facts) -> Search {
    var search = Search(.influence)
    search.sourceKinds = kinds
    search.stoppedBy = defences.union(.safeCharacters)
    search.remembers = .decoded
    search.stopsAtPlainTypes = true
    return search
  }
}

/// What one family of sinks asks of outside data: how to search, and how sure a path that is found is.
protocol SinkPolicy {
  /// The graph in which a sink's values are sought, and what is known of them from the start.
  func query(for sink: Sink) -> (graph: FlowGraph, known: Facts)
  /// An origin with all that it assumes at this sink; nil if it is harmless there.
  func judged(_ origin: Origin, at sink: Sink) -> Origin?
  /// What one edit would change to settle this path along with others.
  func causes(of origin: Origin, at sink: Sink) -> [Cause]
}

/// Finds data from outside the app at sinks.
final class OutsideData: AnalysisPart {
  private lazy var credentialed: CredentialedRequests = CredentialedRequests(analyses)
  private var fileNames: [Set<SourceKind>: FileNames] = [:]

  func paths(from kinds: Set<SourceKind>, to sinks: [Sink], of destination: Destination, unless safety: Safety)
    -> [FlowPath]
  {
    let policy: any SinkPolicy = policy(for: safety, kinds, destination)
    return sinks.compactMap { sink in
      let (graph, known): (FlowGraph, Facts) = policy.query(for: sink)
      guard let surest = graph.origin(ofAny: sink.values, at: sink.use, knowing: known),
        var origin = policy.judged(surest, at: sink), !feasibility.isRuledOut(sink.use),
        !feasibility.isRuledOut(along: origin.route),
        destination != .credentialedRequest || credentialed.carriesCredential(sink, along: origin.route)
      else { return nil }
      origin.assumptions.insert(
        .guessOnLongPath,
        if: surest.assumptions.members.contains(where: \.joinsData)
          && Set(origin.route.map(program.outermostFunction)).count > Limits.guessedFunctions)
      // A general form hands one binding to rows of all kinds, and only some of them are typed into.
      let isHandedOn: Bool = Set(origin.route.filter(program.isBinding).map(program.owner(of:))).count > 1
      origin.assumptions.insert(
        .typedElsewhere, if: origin.kind == .source(.typing) && isHandedOn && origin.assumptions.contains(.sharedState))
      // The branches of one function that use one value need one check, and so do the files of one type that it names.
      let value: String = "\(origin.value.index) " + traces.subject(of: origin)
      let site: Site = sites.at(sink.use, from: origin).assuming(sink.assumptions)
        .caused(
          by: safety == .insideFolder ? sites.type(around: sink.use, value) : sites.function(around: sink.use, value))
      var path = FlowPath(
        site: site, api: program.name(of: sink.use), value: traces.subject(of: origin), source: origin.phrase)
      path.site.causes += policy.causes(of: origin, at: sink)
      // One check of the host that a link names settles every request that goes there.
      if destination == .credentialedRequest { path.site.causes.append(sites.statement(of: origin.value)) }
      if case .source(let kind) = origin.kind { path.sourceKind = kind }
      if destination == .predicate { path.site.fix = InputRemedies(analyses).arguments(for: sink.use) }
      path.isWeaklyChecked = origin.facts.contains(.weaklyChecked)
      // Listing the origins takes the whole search, which a finding that this scan hides is not worth.
      guard analyses.seeksLowConfidence || site.assumptions.confidence != .low else { return path }
      path.site.origins = Set(
        sink.values.flatMap { graph.everyOrigin(of: $0, at: sink.use, knowing: known) }
          .compactMap { policy.judged($0, at: sink).flatMap(entry) })
      return path
    }
  }

  /// Where an origin enters the app. One that only a scan at low confidence finds is left out, so all scans agree.
  private func entry(of origin: Origin) -> Detection.Origin? {
    guard origin.assumptions.doubt <= 1, origin.kind != .openParameter else { return nil }
    let kind: SourceKind = if case .source(let kind) = origin.kind { kind } else { .server }
    return Detection.Origin(kind: kind.rawValue, span: program.span(of: origin.value))
  }

  private func policy(for safety: Safety, _ kinds: Set<SourceKind>, _ destination: Destination) -> any SinkPolicy {
    switch safety {
    case .insideFolder:
      let policy: FileNames = fileNames[kinds] ?? FileNames(from: kinds, analyses)
      fileNames[kinds] = policy
      return policy
    case .fixedHost: return ChosenHosts(from: kinds, analyses)
    case .none: return InjectedText(from: kinds, unless: [], analyses)
    case .quoted: return InjectedText(from: kinds, unless: .quotesEscaped, analyses)
    case .scriptEscaped:
      return InjectedText(from: kinds, unless: .scriptEscaped, isPage: destination == .html, analyses)
    case .patternEscaped: return InjectedText(from: kinds, unless: .patternEscaped, analyses)
    }
  }
}
