import ShrikeIR

/// Finds the requests that change something on a server.
final class ChangingRequests: AnalysisPart {
  private lazy var routineNames: Memo<String, Bool> = Memo(for: program.code.strings)

  /// Whether a use is named for signing in, analytics or loading.
  func isRoutine(_ use: Value) -> Bool {
    program[use].name.exists
      && routineNames.value(for: program[use].name) { ActionWords.isRoutine(program.name(of: use)) }
  }

  /// The calls from `use` to a request that changes state, if `use` is such a request or is named for a change.
  func way(from use: Value, after calls: [Value]) -> [Value]? {
    if changesState(use, through: calls) {
      // Further from the handler, a request belongs to whatever screen the link has opened.
      return mentions.surroundingWords(of: use).contains(where: ActionWords.isRoutine) || calls.count > Limits.nearCalls
        ? nil : []
    }
    guard program[use].operation == .call, !isRoutine(use), ActionWords.mayChangeState(program.name(of: use)) else {
      return nil
    }
    var way: [Value]?
    reach.walk(from: callGraph.callees(of: use)) { inner, innerCalls in
      guard changesState(inner, through: calls + [use] + innerCalls) else {
        return isRoutine(inner) ? .skip : .enter
      }
      way = innerCalls + [inner]
      return .finish
    }
    return way
  }

  /// Whether a POST only asks: for a token, as the link that ends an OAuth sign-in is meant to, or a GraphQL query.
  func onlyAsks(_ way: [Value]) -> Bool {
    way.dropFirst(way.count > 1 ? 1 : 0).flatMap { program[program.outermostFunction(of: $0)].body }.contains {
      guard program[$0].operation == .literal else { return false }
      let text: String = program.name(of: $0)
      return text.contains("authorization_code") || (text.hasPrefix("query") && text.contains("{"))
    }
  }

  /// The call that sends a request after its method was set.
  func sending(after use: Value) -> [Value] {
    Array(
      sinks.all(.request).map(\.use).filter {
        $0 > use && program.outermostFunction(of: $0) == program.outermostFunction(of: use)
      }.prefix(1))
  }

  private func changesState(_ request: Value, through calls: @autoclosure () -> [Value]) -> Bool {
    if sinks.isSink(request, of: .changingRequest) || sendsChangingTarget(request) { return true }
    guard sinks.isSink(request, of: .requestMethod),
      let sink = sinks.all(.requestMethod).first(where: { $0.use == request })
    else { return false }
    let methods: [String] = constants.names(of: sink.values, under: wrappers.chain(through: calls().reversed()))
    return !methods.isEmpty && methods.allSatisfy { PlatformNames.changingMethods.contains($0.lowercased()) }
  }

  /// Whether a call hands Moya a target whose method changes state.
  private func sendsChangingTarget(_ call: Value) -> Bool {
    guard program.name(of: call) == "request", let target = program.arguments(of: call).first.map(program.definition),
      let type = inference.type(of: target).declaration
        ?? apis.receiver(of: call).flatMap({ inference.type(of: $0).arguments.first?.declaration }),
      hierarchy.declaration(type, isA: "TargetType"), program[target].operation.usesName,
      !ActionWords.isRoutine(program.name(of: target)),
      let getter = hierarchy.properties(named: program.symbol("method"), of: .project(type)).first.flatMap({
        program[$0].getter.ifExists
      })
    else { return false }
    let methods: [Value] = feasibility.results(of: getter, forCase: program[target].name)
    return !methods.isEmpty && methods.allSatisfy { PlatformNames.changingMethods.contains(program.name(of: $0)) }
  }
}
