import ShrikeIR
import ShrikeModel

/// Follows the functions that the system calls with a link to what they set off.
final class LinkHandlers: AnalysisPart {
  /// A function that the system calls with a link.
  private struct Handler {
    let function: FunctionID
    /// Whether it also runs for other reasons, as when a scene connects.
    let isShared: Bool
  }

  private lazy var requests: ChangingRequests = ChangingRequests(analyses)
  private lazy var nearbyLinks: FlowGraph = linkGraph(mostHops: 0)
  private lazy var links: FlowGraph = linkGraph(mostHops: nil)

  private lazy var chosenHosts: FlowGraph = {
    var search: Search = .outside([.link], unless: .hostFixed)
    search.remembers.insert(.extracted)
    return analyses.graph(search)
  }()
  /// The calls that have been reported.
  private var reported: [Value] = []

  func unconfirmedActions() -> [Action] {
    var found: [Action] = []
    for handler in handlers() where liveness.isLive(handler.function) {
      reach.walk(from: [handler.function]) { use, calls in
        guard program[use].operation != .read, !handler.isShared || concernsLink(calls.first ?? use), !isAllowed(use),
          !feasibility.isRuledOut(use, under: wrappers.chain(through: calls.reversed()))
        else { return .skip }
        guard let action = action(by: use, after: calls, from: handler.function) else {
          // What the SDK calls back once it has loaded something is still the handler's own work.
          let isRoutine: Bool = program[use].operation == .call && requests.isRoutine(use)
          return isRoutine && (resolver.resolve(use).isProject || resolver.resolve(use).receiver?.isMeta != true)
            ? .skip : .enter
        }
        found.append(action)
        return .skip
      }
    }
    return found
  }

  private func action(by use: Value, after calls: [Value], from handler: FunctionID) -> Action? {
    func action(_ kind: Action.Kind, _ assumptions: Assumptions, then later: [Value] = []) -> Action {
      let start = Detection.Step(span: program.span(of: handler), note: "a link arrives here")
      let site: Site = sites.at(use, steps: [start] + traces.trace(ofCalls: calls + [use] + later)).assuming(
        assumptions + actions.assumptions(reaching: use, after: calls, setOffBy: links)
          + actions.assumptions(dispatching: calls + later))
      // One question to the user covers all that one branch of a handler goes on to do.
      let steps: [Cause] = reported.filter { isEarlierStep($0, than: use) }.map(branch)
      reported.append(use)
      let callee: Cause? = callGraph.onlyBody(of: use).flatMap {
        kind == .sensitive ? Cause(program.span(of: $0)) : nil
      }
      return Action(
        kind: kind, name: "'\(program.name(of: use))'", site: site.caused(by: branch(around: use), steps.first, callee))
    }
    if let assumptions = actions.sensitivity(of: use, after: calls) { return action(.sensitive, assumptions) }
    if installsWhatLinkNames(use) { return action(.sensitive, []) }
    guard let request = requests.way(from: use, after: calls), !requests.onlyAsks([use] + request),
      carriesLinkData(use, after: calls)
    else { return nil }
    return action(.request, [.requestMatters], then: request + requests.sending(after: request.last ?? use))
  }

  /// Whether one call of a function always runs before another.
  private func isEarlierStep(_ first: Value, than second: Value) -> Bool {
    guard program.outermostFunction(of: first) == program.outermostFunction(of: second) else { return false }
    let needed: [(condition: Value, holds: Bool)] = control.conditions(controlling: second)
    return control.conditions(controlling: first).allSatisfy { test in needed.contains { $0 == test } }
  }

  private func branch(around use: Value) -> Cause {
    control.conditions(controlling: use).first.map { Cause(program.span(of: $0.condition)) }
      ?? sites.function(around: use)
  }

  /// The method of a request is set apart from its data, so every call that leads there is asked.
  private func carriesLinkData(_ use: Value, after calls: [Value]) -> Bool {
    calls.isEmpty && program.isWrite(use) || links.origin(ofAny: (calls + [use]).flatMap(program.arguments)) != nil
  }

  private func isAllowed(_ use: Value) -> Bool {
    !guards.ambientFacts(at: use).isDisjoint(with: [.userConfirmed, .signatureVerified])
      || (program[use].operation == .call && (isLimitedToStoredChoices(use) || needsSignedLink(use)))
  }

  /// Whether a call only runs under a flag that the function's callers get from checking a signature.
  private func needsSignedLink(_ call: Value) -> Bool {
    control.conditions(controlling: call).contains { condition, holds in
      let flag: Value = program.definition(of: condition)
      guard holds, program[flag].operation == .parameter else { return false }
      let makers: [FunctionID] = slices.slice(of: flag).prefix(Limits.nearSlice).flatMap(callGraph.callees)
      return reach.firstReached(from: makers, depth: Limits.nearCalls) {
        apis.transfers(of: $0).contains { $0.row.grants == .signatureVerified }
          || program.argument("signature", of: $0) != nil
      } != nil
    }
  }

  /// Whether a call fetches an address that it gets from the link, and keeps what comes back.
  private func installsWhatLinkNames(_ call: Value) -> Bool {
    guard program[call].operation == .call, ActionWords.installs(program.name(of: call)),
      chosenHosts.origin(ofAny: program.arguments(of: call), at: call)?.facts.contains(.extracted) == true
    else { return false }
    return [SinkKind.request, .fileContents].allSatisfy { kind in
      reach.firstReached(from: callGraph.callees(of: call), depth: Limits.nearCalls) {
        sinks.isSink($0, of: kind) && (kind != .request || !sinks.isSink($0, of: .filePath))
      } != nil
    }
  }

  private func concernsLink(_ use: Value) -> Bool {
    nearbyLinks.origin(ofAny: program.arguments(of: use) + control.conditions(controlling: use).map(\.condition)) != nil
  }

  /// Whether a call is only made for values that the app has stored, such as those that the user approved before.
  private func isLimitedToStoredChoices(_ call: Value) -> Bool {
    return control.conditions(controlling: call).contains { condition, holds in
      guard holds, program.name(of: condition) == "contains", let sought = program.arguments(of: condition).first else {
        return false
      }
      return resolver.resolve(condition).isProject
        && program.arguments(of: call).contains { slices.isSame($0, as: sought) }
    }
  }

  private func linkGraph(mostHops: UInt8?) -> FlowGraph {
    var search = Search(.influence)
    (search.sourceKinds, search.mostHops) = ([.link], mostHops)
    return analyses.graph(search)
  }

  private func handlers() -> [Handler] {
    let (called, reading) = sources.receivers(of: .link)
    return called.map { Handler(function: $0, isShared: false) } + reading.map { Handler(function: $0, isShared: true) }
  }

}
