// A closure's parameter comes from wherever the closure is called. To find those calls the search turns forward, and
// follows the closure through locals, callees and stored properties. Entering a callee this way makes a summary like
// any other, so each caller of a completion-handler API stays apart.

import ShrikeIR

/// Steps from a closure's parameter to the calls of that closure.
final class CallbackSteps: SolverPart {
  /// The methods by which a continuation, promise or observer is given its value.
  private static let resolvers: Set<String> = ["resume", "yield", "fulfill", "resolve", "onNext", "send"]

  private static let iterators: Set<String> = [
    "map", "compactMap", "flatMap", "filter", "forEach", "first", "contains", "sink", "handleEvents",
  ]

  /// Follows a function value to the arguments that it is called with.
  func followToCalls(_ function: Value, _ position: UInt8, _ state: State) {
    let rest: State = state.at(function, paths.tail(of: state.path))
    for user in program.users(of: function) {
      let instruction: Instruction = program[user]
      switch instruction.operation {
      case .write where position < 2 && valueSteps.endsAtSource(user, .callback, rest),
        .subscriptWrite where position == 0 && valueSteps.endsAtSource(user, .callback, rest):
        break
      case .bind, .cast, .merge, .phi, .array, .dictionary, .element, .subscriptRead, .subscriptWrite:
        go(state.at(user))
      case .exit where program[program.function(of: user)].variable.exists:
        followStored(in: program[program.function(of: user)].variable, position, state)
      case .write where instruction.base != function:
        for variable in callGraph.targets(of: user).variables { followStored(in: variable, position, state) }
      case .call where instruction.base == function:
        let resolves: Bool =
          Self.resolvers.contains(program.name(of: user)) && program.argument("throwing", of: user) == nil
        if instruction.form == .plain || resolves { followArgument(position, of: user, rest) }
      case .call:
        followPassed(function, to: user, position, state)
      default:
        break
      }
    }
  }

  private func followArgument(_ position: UInt8, of call: Value, _ state: State) {
    guard position < program[call].operands.count else { return }
    go(valueSteps.checked(at: call, state.at(program.argument(at: Int(position), of: call))))
  }

  private func followStored(in variable: VariableID, _ position: UInt8, _ state: State) {
    guard search.fidelity == .influence || cells.cell(variable).writers <= Limits.crowdedCell else {
      return valueSteps.deadEnd(state)
    }
    let anywhere: State = state.leaping(to: state.place, counted: search.mostHops != nil)
    guard search.allowsHops(of: anywhere) else { return }
    for access in callGraph.accesses(of: variable) {
      if program[access].operation == .read { go(anywhere.at(access)) }
      if program[access].operation == .call {
        followArgument(position, of: access, anywhere.at(access, paths.tail(of: state.path)))
      }
    }
  }

  private func followPassed(_ function: Value, to call: Value, _ position: UInt8, _ state: State) {
    guard let index = program.position(of: function, in: call) else { return }
    let rest: State = state.at(function, paths.tail(of: state.path))
    // A binding stands for the control's writes, which are asked for as an argument that no function has.
    if position == .max { return valueSteps.endsAtSource(call, .binding, rest) ? () : valueSteps.deadEnd(rest) }
    if let field = signatures.memberwiseField(for: program.code.operands[program[call].operands[index]], of: call) {
      return followStored(in: field, position, state)
    }
    // The parameters after the data and the response hold errors and flags.
    if position < 2, valueSteps.endsAtSource(call, .callback, rest) { return }
    let callees: [FunctionID] = callGraph.targets(of: call).functions
    guard callees.isEmpty else {
      for callee in callees.prefix(Limits.dispatchTargets) {
        guard let parameter = signatures.parameter(taking: function, at: call, of: callee) else { continue }
        graph.enter(callee, at: .value(parameter), state, call: call, receiver: apis.receiver(of: call) ?? .absent)
      }
      return
    }
    if apis.transfers(of: call).contains(where: { $0.row.effect == .stores }) {
      return go(to: program.users(of: call).filter { program[$0].operation == .update }, state)
    }
    if program.name(of: call) == "reduce", let elements = apis.receiver(of: call) {
      return go(rest.at(position == 0 ? program.arguments(of: call)[0] : elements))
    }
    if program.name(of: call) == "Binder", position == 1 { return followStreams(boundTo: call, rest) }
    // A closure with several parameters takes each element of a sequence apart.
    let takesApart: Bool =
      program[function].function.ifExists.map { program[$0].parameters.count > 1 } == true
      && Self.iterators.contains(program.name(of: call))
    let part: Symbol = takesApart ? program.symbol(String(position)) : .absent
    if let fed = part.exists ? valueSteps.pushing(.field(part, .absent), rest, at: function) : rest {
      followFeed(of: call, to: function, fed)
    }
  }

  /// An app's own `Binder` gets the elements of each stream that is bound to the member which makes it.
  private func followStreams(boundTo binder: Value, _ state: State) {
    for use in program.occurrences(of: program[program.outermostFunction(of: binder)].name) {
      for binding in program.users(of: use) where ["bind", "drive", "emit"].contains(program.name(of: binding)) {
        guard let stream = apis.receiver(of: binding), stream != use else { continue }
        go(state.leaping(to: .value(stream), counted: search.mostHops != nil))
      }
    }
  }

  /// An SDK call hands its closure what it got itself: mostly the elements of its receiver.
  private func followFeed(of call: Value, to function: Value, _ state: State) {
    // A task group yields what its tasks return.
    if program.name(of: call).hasSuffix("TaskGroup"), let body = program[function].function.ifExists {
      let tasks: [Value] = program[body].body.filter {
        program[$0].operation == .call && program.name(of: $0).hasPrefix("addTask")
      }
      for task in tasks.flatMap(callGraph.handlers(passedTo:)) {
        callSteps.expandOutput(of: task, named: .absent, state)
      }
      return
    }
    let rows: [Entry<TransferRow>] = apis.transfers(of: call)
    if let entry = rows.first(where: { $0.row.reads != nil }), let kind = entry.row.reads {
      return rowSteps.followChannel(kind, key: apis.select(entry.selectors[1], of: call).first, state)
    }
    let named: [Value] = rows.flatMap { apis.select($0.selectors[0], of: call) }.filter { $0 != function }
    if let feed = named.first ?? (rows.isEmpty ? nil : apis.receiver(of: call)) { return go(state.at(feed)) }
    valueSteps.deadEnd(state)
    if search.fidelity == .influence, program[call].form == .member, let receiver = apis.receiver(of: call) {
      go(state.assuming(.unknownCall).at(receiver))
    }
  }
}
