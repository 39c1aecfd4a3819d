import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeModel
import ShrikeSemantics

/// Reports sensitive actions and state-changing requests that a link sets off without asking the user.
struct DeepLinkUnconfirmedAction: Rule {
  private static let changingMethods: Set<String> = ["post", "put", "patch", "delete"]

  let id: RuleID = "deep-link-unconfirmed-action"

  func check(_ flow: Flow, report: Reporter) {
    let program: Program = flow.program
    for handler in handlers(in: flow) {
      flow.reach(from: [handler.function]) { use, calls in
        guard program[use].operation != .read, handler.concernsLink(calls.first ?? use) else { return .skip }
        guard !flow.guards.ambientFacts(at: use).contains(.userConfirmed) else { return .skip }
        guard program[use].operation != .call || !isLimitedToStoredChoices(use, in: flow) else { return .skip }
        guard calls.isEmpty || !flow.isRuledOut(use, under: flow.chain(through: calls.reversed())) else { return .skip }
        let name: String = program.name(of: use)
        let start: Detection.Step = Detection.Step(
          span: program.span(of: handler.function), note: "a link arrives here")
        let steps: [Detection.Step] = [start] + flow.trace(ofCalls: calls + [use])
        if flow.isSensitiveAction(use) {
          report.at(
            use, steps: steps,
            Verdict("a link runs '\(name)' without asking the user", confidence: calls.count > 3 ? .medium : .high))
          return .skip
        }
        guard let request = changingRequest(by: use, after: calls, in: flow) else {
          return program[use].operation == .call && Actions.isRoutine(name) ? .skip : .enter
        }
        let message: String = "a link makes '\(name)' send a request that changes state, without asking the user"
        let sent: [Value] = flow.sinks(.request).map(\.use).filter {
          $0 > request.last ?? use
            && program.outermostFunction(of: $0) == program.outermostFunction(of: request.last ?? use)
        }
        report.at(
          use, steps: steps + flow.trace(ofCalls: request + sent.prefix(1)), Verdict(message, confidence: .medium))
        return .skip
      }
    }
  }

  /// A function that the system calls with a link.
  private struct Handler {
    let function: FunctionID
    /// Whether an instruction of it runs because of the link; a scene connects for other reasons too.
    var concernsLink: (Value) -> Bool = { _ in true }
  }

  private func handlers(in flow: Flow) -> [Handler] {
    let program: Program = flow.program
    let index: RowIndex<SourceRow> = program.catalog.sources
    let linkRows: [Entry<SourceRow>] = index.all.filter { $0.row.tier == .link }
    let implemented: [FunctionID] = Set(linkRows.filter { $0.row.output == .parameter }.flatMap(\.pattern.names))
      .flatMap(program.functions(named:))
    var whole: Set<FunctionID> = Set(
      implemented.filter { program.parameterSources(of: $0).contains { $0.row.tier == .link } })
    var partial: Set<FunctionID> = []
    for (use, entry) in program.uses(of: linkRows.filter { $0.row.output != .parameter }, in: index) {
      if entry.row.output == .callback {
        whole.formUnion(flow.handlers(passedTo: use))
      } else {
        partial.insert(program.function(of: use))
      }
    }
    let links: FlowGraph = flow.graph(linkSearch())
    return whole.sorted().map { Handler(function: $0) }
      + partial.subtracting(whole).sorted().map { function in
        Handler(function: function) { use in
          (program.arguments(of: use) + flow.conditions(controlling: use).map(\.condition)).contains {
            links.origin(of: $0) != nil
          }
        }
      }
  }

  /// Whether a call is only made for values that the app has stored, such as those that the user approved before.
  private func isLimitedToStoredChoices(_ call: Value, in flow: Flow) -> Bool {
    let program: Program = flow.program
    return flow.conditions(controlling: call).contains { condition, holds in
      guard holds, program.name(of: condition) == "contains", let sought = program.arguments(of: condition).first else {
        return false
      }
      return program.resolve(condition).isProject
        && program.arguments(of: call).contains { flow.isSame($0, as: sought) }
    }
  }

  /// Whether a call hands Moya a target whose method changes state.
  private func sendsChangingTarget(_ call: Value, in flow: Flow) -> Bool {
    let program: Program = flow.program
    guard program.name(of: call) == "request", let target = program.arguments(of: call).first.map(program.definition),
      let type = program.type(of: target).declaration
        ?? program.receiver(of: call).flatMap({ program.type(of: $0).arguments.first?.declaration }),
      program.declaration(type, isA: "TargetType"), program[target].operation.usesName,
      !Actions.isRoutine(program.name(of: target)),
      let getter = program.properties(named: program.symbol("method"), of: .project(type)).first.flatMap({
        program[$0].getter.ifExists
      })
    else { return false }
    let methods: [Value] = flow.results(of: getter, forCase: program[target].name)
    return !methods.isEmpty && methods.allSatisfy { Self.changingMethods.contains(program.name(of: $0)) }
  }

  private func linkSearch() -> Search {
    var search: Search = Search(.influence)
    (search.tiers, search.mostHops) = ([.link], 0)
    return search
  }

  /// The calls from `use` to a request that changes state, if `use` is such a request or is named for a change.
  private func changingRequest(by use: Value, after calls: [Value], in flow: Flow) -> [Value]? {
    func changesState(_ request: Value, through calls: [Value]) -> Bool {
      if flow.isSink(request, of: .changingRequest) || sendsChangingTarget(request, in: flow) { return true }
      guard flow.isSink(request, of: .requestMethod),
        let sink = flow.sinks(.requestMethod).first(where: { $0.use == request })
      else { return false }
      let methods: [String] = sink.values.flatMap {
        flow.constants(of: $0, under: flow.chain(through: calls.reversed()))
      }.compactMap(\.constant)
      return !methods.isEmpty && methods.allSatisfy { Self.changingMethods.contains($0.lowercased()) }
    }
    if changesState(use, through: calls) {
      return flow.surroundingWords(of: use).contains(where: Actions.isRoutine) || calls.count > 3 ? nil : []
    }
    let name: String = flow.program.name(of: use)
    guard flow.program[use].operation == .call, Actions.mayChangeState(name), !Actions.isRoutine(name) else {
      return nil
    }
    var way: [Value]?
    flow.reach(from: flow.callees(of: use), depth: 6) { inner, innerCalls in
      guard changesState(inner, through: calls + [use] + innerCalls) else {
        return Actions.isRoutine(flow.program.name(of: inner)) ? .skip : .enter
      }
      way = innerCalls + [inner]
      return .finish
    }
    return way
  }
}
