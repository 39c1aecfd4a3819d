// Walks forward over the calls that a function sets off by itself. A closure counts as run when the SDK gets it, unless
// it waits for the user, and when the project function that gets it is seen to call it.

import ShrikeIR

/// Finds the code that a function sets off.
final class Reach: AnalysisPart {
  private lazy var observers: [String: [FunctionID]] = indexObservers()
  private lazy var closures: FlowGraph = analyses.graph(closureSearch())
  private lazy var reducers: Reducers = Reducers(analyses)
  private lazy var knownCallbacks: Memo<Instruction, [FunctionID]> = Memo(for: program.code.instructions)
  private lazy var useLists: Memo<Function, [Value]> = Memo(for: program.code.functions)
  private var callbackRuns: [Value: Bool] = [:]

  /// The calls that end a chain of operators.
  private static let subscriptions: Set<String> = [
    "sink", "subscribe", "onReceive", "onChange", "task", "addObserver", "bind", "drive",
  ]
  /// What to do after an instruction has been reached.
  enum Descent {
    case enter
    /// Do not go into the function or closures of this call.
    case skip
    case finish
  }

  /// Visits each read, write and call that running `start` leads to, nearest first, with the calls that lead there.
  func walk(
    from start: [FunctionID], depth: Int = Limits.callDepth, callees limit: Int = Limits.dispatchTargets,
    _ visit: (_ use: Value, _ calls: [Value]) -> Descent
  ) {
    var seen: QuickSet<FunctionID> = QuickSet(start)
    var walks: QuickMap<FunctionID, Int> = [:]
    var queue: ArraySlice<(function: FunctionID, calls: [Value])> = start.map { (function: $0, calls: [Value]()) }[...]
    while let (function, calls) = queue.popFirst() {
      let sending: Value? = calls.last.flatMap { reducers.functions(receiving: $0).contains(function) ? $0 : nil }
      for use in ownUses(in: function) {
        if let sending, reducers.ignores(sending, at: use) { continue }
        switch visit(use, calls) {
        case .finish: return
        case .skip: continue
        case .enter: break
        }
        for closure in callbacks(runBy: use) where seen.insert(closure) {
          let isInPlace: Bool =
            program[closure].creation.exists
            && program.outermostFunction(of: program[closure].creation) == program.outermostFunction(of: use)
          if isInPlace || calls.count < depth { queue.append((closure, isInPlace ? calls : calls + [use])) }
        }
        guard calls.count < depth else { continue }
        for callee in callGraph.callees(of: use, limit: limit) {
          // Other constants may open other branches.
          guard
            seen.insert(callee)
              || (walks[callee, default: 0] < Limits.walksPerFunction && !calls.contains(use)
                && feasibility.passesChoice(use))
          else { continue }
          walks[callee, default: 0] += 1
          queue.append((callee, calls + [use]))
        }
      }
    }
  }

  /// The reads, writes and calls of a function, without those of its closures.
  private func ownUses(in function: FunctionID) -> [Value] {
    useLists.value(for: function) { program.body(of: function).filter { program[$0].operation.usesName } }
  }

  /// The calls that lead from `start` to the first use that passes a test, ending with that use.
  func firstReached(from start: [FunctionID], depth: Int = Limits.callDepth, where isWanted: (Value) -> Bool)
    -> [Value]?
  {
    var way: [Value]?
    walk(from: start, depth: depth) { use, calls in
      guard isWanted(use) else { return .enter }
      way = calls + [use]
      return .finish
    }
    return way
  }

  /// The functions that a use runs itself, and those that it has called back or notified.
  func functions(runBy use: Value) -> [FunctionID] { callGraph.callees(of: use) + callbacks(runBy: use) }

  /// The closures and selectors that a subscription ends in, past the operators of a publisher.
  func subscribers(of value: Value) -> [FunctionID] {
    var found: [FunctionID] = []
    var stages: [Value] = [value]
    for _ in 0..<Limits.callDepth {
      found += stages.filter { program[$0].operation == .call }.flatMap(callGraph.handlers(passedTo:))
      stages = Array(
        stages.filter { !Self.subscriptions.contains(program.name(of: $0)) }.flatMap(nextStages).prefix(
          Limits.dispatchTargets))
    }
    return found
  }

  /// What takes a publisher next: an operator, or the parameter of a function that it is handed to.
  private func nextStages(after publisher: Value) -> [Value] {
    defUse.finalConsumers(of: publisher).filter { program[$0].operation != .exit }.flatMap { taker -> [Value] in
      let callees: [FunctionID] = program[taker].operation == .call ? callGraph.targets(of: taker).functions : []
      guard let callee = callees.first else { return [taker] }
      return [taker]
        + program.parameters(of: callee).map(\.value).filter {
          inference.type(of: $0).externalName?.hasSuffix("Publisher") == true
            || inference.type(of: $0).externalName == "Observable"
        }
    }
  }

  /// What runs when a notification is posted, by its name.
  private func indexObservers() -> [String: [FunctionID]] {
    let index: RowIndex<TransferRow> = program.catalog.transfers
    var observers: [String: [FunctionID]] = [:]
    for (use, entry) in apis.uses(of: index.all.filter { $0.row.reads == .notification }, in: index) {
      guard let name = apis.select(entry.selectors[1], of: use).first.flatMap(folding.keyName) else { continue }
      observers[name, default: []] += subscribers(of: use)
    }
    return observers
  }

  private func callbacks(runBy use: Value) -> [FunctionID] {
    program[use].operation == .read && !sinks.isSink(use, of: .notification)
      ? [] : knownCallbacks.value(for: use) { findCallbacks(runBy: use) }
  }

  private func findCallbacks(runBy call: Value) -> [FunctionID] {
    if sinks.isSink(call, of: .notification) {
      return program.arguments(of: call).first.flatMap(folding.keyName).flatMap { observers[$0] } ?? []
    }
    if program[call].operation == .write { return callGraph.targets(of: call).variables.prefix(1).flatMap(watchers) }
    guard program[call].operation == .call else { return [] }
    if case let handlers = reducers.functions(receiving: call), !handlers.isEmpty { return handlers }
    if let stored = storedHandlers(calledBy: call) { return stored }
    if awaitsOtherEvents(call) { return [] }
    return program.arguments(of: call).flatMap { argument -> [FunctionID] in
      let functions: [FunctionID] = callGraph.functions(meantBy: argument)
      return !functions.isEmpty && runs(argument, passedTo: call) ? functions : []
    }
  }

  /// Whether a call subscribes to a publisher that a library keeps, whose events come whenever they come.
  private func awaitsOtherEvents(_ call: Value) -> Bool {
    guard ["sink", "subscribe"].contains(program.name(of: call)) else { return false }
    let stages = sequence(first: call) {
      self.program[$0].operation == .call && !self.resolver.resolve($0).isProject
        ? self.apis.receiver(of: $0).map(self.program.definition) : nil
    }
    return stages.contains { program[$0].operation == .read && !resolver.resolve($0).isProject }
      && !stages.contains { sinks.isSink($0, of: .request) || sources.kind(of: $0) != nil }
  }

  /// The closures that SwiftUI or Combine runs when a property changes.
  private func watchers(of variable: VariableID) -> [FunctionID] {
    guard program[variable].wrapper.exists || hierarchy.declaration(program[variable].owner, isA: "Observable") else {
      return []
    }
    return callGraph.accesses(of: variable).filter { program[$0].operation == .read }.flatMap { read -> [FunctionID] in
      let watching: [Value] = program.users(of: read).filter { user in
        program.name(of: user) == "onChange" && program.argument("of", of: user) == read
          || program.name(of: user) == "task" && program.argument("id", of: user) == read
      }
      let isPublisher: Bool =
        program[read].flags.contains(.isProjected) && inference.type(of: read).externalName == "Publisher"
      return isPublisher ? subscribers(of: read) : watching.flatMap(callGraph.handlers(passedTo:))
    }
  }

  /// The closures behind a property or table that is called, or the subscribers of a subject that is sent to.
  private func storedHandlers(calledBy call: Value) -> [FunctionID]? {
    if ["send", "onNext", "accept"].contains(program.name(of: call)), !resolver.resolve(call).isProject,
      let subject = apis.receiver(of: call)
    {
      let reads: [Value] = resolver.resolve(program.definition(of: subject)).variables.flatMap(callGraph.accesses)
        .filter {
          program[$0].operation == .read
        }
      return reads.count > Limits.dispatchTargets ? [] : reads.flatMap(subscribers)
    }
    let callee: Value =
      program[call].form == .plain && program[call].base.exists ? program.definition(of: program[call].base) : call
    let isElement: Bool = program[callee].operation == .subscriptRead || program[callee].operation == .element
    let holder: Value = isElement ? program.definition(of: program[callee].base) : callee
    guard program[holder].operation.usesName, let variable = resolver.resolve(holder).variables.first,
      program[variable].kind == .stored
    else { return nil }
    let stores: [Value] =
      cells.cell(variable).stores + (program[variable].initialValue.ifExists.map(program.results) ?? [])
    let made: [Value] = stores.flatMap { closures.origins(of: $0) }.map(\.value)
    // One slot that many places fill holds the handler of only one of them.
    return !isElement && made.count > Limits.crowdedCell ? [] : made.compactMap { program[$0].function.ifExists }
  }

  /// Finds the closures that a value can be or hold.
  private func closureSearch() -> Search {
    var search = Search(.identity)
    search.mostHops = 1
    search.judge = { [unowned self] in
      program[$0.value].operation == .closure && $0.isWhole ? .found(.marked("")) : .proceed
    }
    return search
  }

  private func runs(_ argument: Value, passedTo call: Value) -> Bool {
    let callees: [FunctionID] = callGraph.targets(of: call).functions
    guard !callees.isEmpty else {
      guard !sinks.isSink(call, of: .confirmation), !sinks.isSink(call, of: .userEvent),
        resolver.resolve(call).type?.declaration == nil
      else { return false }
      // A call that is declared nowhere may well ask first, if its name says so.
      return !program.words(of: call).hasWord(in: Vocabulary.asking) && program.name(of: call) != "addObserver"
    }
    return callees.prefix(Limits.dispatchTargets).contains { callee in
      signatures.parameter(taking: argument, at: call, of: callee).map(isCalled) == true
    }
  }

  /// Whether a function calls its parameter without waiting for the user.
  private func isCalled(_ parameter: Value) -> Bool {
    if let known = callbackRuns[parameter] { return known }
    callbackRuns[parameter] = false
    let result: Bool = defUse.versions(of: parameter).contains { version in
      program.users(of: version).contains { user in
        guard program[user].operation == .call, !waitsForUser(user) else { return false }
        return program[user].base == version || runs(version, passedTo: user)
      }
    }
    callbackRuns[parameter] = result
    return result
  }

  /// Whether an instruction only runs once the user has agreed in an alert or has authenticated.
  func isBehindConfirmation(_ value: Value) -> Bool {
    if guards.ambientFacts(at: value).contains(.userConfirmed) { return true }
    guard let closure = program[program.function(of: value)].creation.ifExists else { return false }
    return program.users(of: closure).contains { sinks.isSink($0, of: .confirmation) } || isBehindConfirmation(closure)
  }

  /// Whether an instruction only runs after the user agreed, authenticated or tapped something.
  private func waitsForUser(_ value: Value) -> Bool {
    if guards.ambientFacts(at: value).contains(.userConfirmed) { return true }
    guard let closure = program[program.function(of: value)].creation.ifExists else { return false }
    let isRun: Bool = defUse.versions(of: closure).contains { version in
      program.users(of: version).contains {
        program[$0].operation == .call && (program[$0].base == version || runs(version, passedTo: $0))
      }
    }
    return !isRun || waitsForUser(closure)
  }
}
