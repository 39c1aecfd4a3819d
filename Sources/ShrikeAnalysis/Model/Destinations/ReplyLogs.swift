import ShrikeIR
import ShrikeModel

// A layer that all requests share only sees bytes, so no name says that the reply to signing in is among them.
/// Finds the logs of whole replies in code that signing in passes through.
final class ReplyLogs: AnalysisPart {
  private lazy var replies: FlowGraph = analyses.graph(search())

  func paths(to logs: [Sink]) -> [FlowPath] {
    guard secretUses.credentialHeaders().contains(where: { liveness.isLive($0.use) }) else { return [] }
    return logs.flatMap { log in
      wrappers.hits(at: log.use) { replies.origin(ofAny: log.values, under: $0) }.compactMap { path(of: $0, at: log) }
    }
  }

  private func path(of hit: SinkHit<Origin>, at log: Sink) -> FlowPath? {
    guard let line = logs.line(of: hit),
      let signIn = signIn(answeredBy: hit.evidence.value)
        ?? (isUsedAfter(line, hit.evidence.route) ? signIn(leadingTo: program.outermostFunction(of: line)) : nil)
    else { return nil }
    let steps: [Detection.Step] = [traces.step(at: signIn, "signing in starts here")] + traces.trace(of: hit.evidence)
    let site: Site = sites.at(line, steps: steps).assuming(
      hit.evidence.assumptions + log.assumptions + [.signInTraffic])
    return FlowPath(
      site: site.caused(by: sites.statement(of: line, spansRules: true)).fixed(
        by: ExposureRemedies(analyses).log(line, at: hit.sink)), api: program.name(of: log.use),
      value: "the reply to signing in", dataClass: .token)
  }

  /// Follows the whole text of a reply back to the bytes that it is made of.
  private func search() -> Search {
    var search = Search(.content)
    (search.stoppedBy, search.mostHops) = ([.concealed, .extracted], 0)
    search.judge = { [unowned self] visit in
      guard visit.isWhole, !counterEvidence.isConcealed(visit.value) else { return .stop }
      // A part that is taken out of a reply shows by its own name what it is.
      guard program[visit.value].operation != .subscriptRead else { return .stop }
      if signIn(answeredBy: visit.value) != nil { return .found(.source(.server)) }
      guard let bytes = ["data", "decoding"].lazy.compactMap({ self.program.argument($0, of: visit.value) }).first,
        ["String", "NSString"].contains(program.name(of: visit.value))
      else { return .proceed }
      return isReply(bytes) ? .found(.source(.server)) : .stop
    }
    return search
  }

  private lazy var servers: FlowGraph = {
    var search = Search(.identity)
    (search.sourceKinds, search.mostHops) = ([.server], 0)
    return analyses.graph(search)
  }()

  private func isReply(_ bytes: Value) -> Bool { servers.origin(of: bytes)?.kind == .source(.server) }

  /// Whether the reply is decoded or handed on after the log, which an error's body is not.
  private func isUsedAfter(_ line: Value, _ route: [Value]) -> Bool {
    guard let bytes = program.arguments(of: route[0]).first.map(program.definition) else { return false }
    let tests: [(condition: Value, holds: Bool)] = control.conditions(controlling: line).filter {
      program[$0.condition].operation != .isPresent || !$0.holds
    }
    let takers: [Value] = program[program.outermostFunction(of: line)].body.filter { use in
      use > line && program[use].operation == .call
        && program.arguments(of: use).contains { slices.isSame($0, as: bytes) }
        && (program[use].form == .plain
          || apis.transfers(of: use).contains { $0.row.grants?.contains(.decoded) == true })
    }
    return takers.contains { taker in
      let needed: [(condition: Value, holds: Bool)] = control.conditions(controlling: taker)
      return tests.allSatisfy { test in needed.contains { $0 == test } }
        && !slices.names(in: taker).prefix(Limits.nearCalls + 1).contains { $0.hasWord(in: ["error"]) }
    }
  }

  /// A call in a function for signing in that leads to `function`, or the start of that function if it is one itself.
  private func signIn(leadingTo function: FunctionID) -> Value? {
    var layer: [FunctionID] = [function]
    for _ in 0..<Limits.nearCalls {
      let calls: [Value] = layer.flatMap(callGraph.uses(of:)).filter(liveness.isLive)
      let found: Value? = calls.first { call in
        [program[program.outermostFunction(of: call)].name, program[call].name].contains {
          program.text($0).joiningPhrasalVerbs.contains(where: TokenWords.signingIn.contains)
        }
      }
      if let found { return found }
      layer = Set(calls.map(program.outermostFunction)).sorted()
    }
    return nil
  }

  /// The call for signing in whose callback gets this value as the whole reply, parsed but with no type of the app's.
  private func signIn(answeredBy value: Value) -> Value? {
    guard program[value].operation == .parameter, program[value].index == 0,
      ["Dictionary", "NSDictionary", "JSON"].contains(inference.type(of: value).externalName),
      let closure = program[program.function(of: value)].creation.ifExists
    else { return nil }
    return defUse.consumers(of: closure).first { call in
      program[call].operation == .call && resolver.resolve(call).isProject
        && program.name(of: call).joiningPhrasalVerbs.contains(where: TokenWords.signingIn.contains)
        && !program.operands(of: call).contains {
          program.definition(of: $0.value) == closure
            && program.words($0.label).hasWord(in: ["error", "failure", "fail"])
        }
    }
  }
}
