import ShrikeIR

/// Steps into callees, and out of a function to its callers.
final class CallSteps: SolverPart {
  /// For each shared dispatch and position, the parameter that stands for those of all its implementations.
  private var standIns: [[Int]: Value] = [:]
  private lazy var senderName: Symbol = program.symbol("sender")
  private lazy var selfName: Symbol = program.symbol("self")

  func expandCall(_ call: Value, _ state: State) {
    if rowSteps.applyRows(of: call, state) { return }
    let instruction: Instruction = program[call]
    let resolution: Resolution = resolver.resolve(call)
    if let made = resolution.type?.declaration, lacksSoughtField(made, state) { return }
    let targets: Targets = callGraph.targets(of: call)
    let receiver: Value = apis.receiver(of: call) ?? .absent
    let guessed: State = state.assuming(.guessedCallee, if: resolution.isGuess)
    if !targets.functions.isEmpty, targets.functions.count <= Limits.implementations {
      let entering: State = guessed.assuming(.manyImplementations, if: targets.functions.count > Limits.dispatchTargets)
      for function in targets.functions {
        let output: Symbol =
          program[function].kind == .initializer || program.isInterpolation(call) ? selfName : .absent
        graph.enter(function, at: .output(function, output), entering, call: call, receiver: receiver)
      }
    } else if let variable = targets.variables.first, program[variable].kind != .enumCase {
      if let called = valueSteps.pushing(.result, guessed, at: call) {
        storageSteps.read(targets.variables, by: call, on: receiver, called)
      }
    } else if instruction.form == .plain, resolution.type == nil {
      go(valueSteps.pushing(.result, state, at: instruction.base))
    } else if !targets.variables.isEmpty || (resolution.type == nil && isCaseSpelling(call, resolution)) {
      expandEnumCase(call, state)
    } else if let declaration = resolution.type?.declaration, isMemberwise(call) {
      expandMemberwise(call, of: declaration, state)
    } else {
      expandUnknownCall(call, state)
    }
  }

  func expandOutput(of function: FunctionID, named name: Symbol, _ state: State) {
    for exit in program.exits(of: function) {
      if name.exists, program[exit].base.exists, program[program[exit].base].form == .null,
        program[function].kind == .initializer
      {
        continue
      }
      let value: Value =
        name.exists ? program.operands(of: exit).first { $0.label == name }?.value ?? .absent : program[exit].base
      if value.exists { go(valueSteps.checked(at: exit, state.at(value))) }
    }
  }

  func expandParameter(_ parameter: Value, _ state: State) {
    let id: FunctionID = program.function(of: parameter)
    let function: Function = program[id]
    let isSelf: Bool = program[parameter].operation == .selfParameter
    if function.kind == .closure {
      return go(valueSteps.pushing(.argument(program[parameter].index), state, at: function.creation))
    }
    if isSelf, function.kind == .initializer { return followInitialValue(of: function.owner, state) }
    if !search.sourceKinds.isEmpty, let kind = sources.kind(ofParameter: parameter) {
      if search.sourceKinds.contains(kind) { found(.source(kind), state) }
      return
    }
    if senderName.exists, program[parameter].name == senderName, program.text(function.name) == "prepare" {
      for sender in segueSenders(in: function.owner) { go(state.leaping(to: .value(sender), counted: false)) }
    }
    switch state.context {
    case .summary(let summary) where graph.summaries[Int(summary)].function == id:
      graph.leave(summary: summary)
    case .chain(let index) where graph.chains[Int(index)].calls.first.map({ enters(id, by: $0) }) ?? true:
      let chain: CallChain = graph.chains[Int(index)]
      guard let call = chain.calls.first else { return }
      var outer: State = state
      outer.context = graph.context(for: CallChain(calls: Array(chain.calls.dropFirst()), isOpen: chain.isOpen))
      climb(from: parameter, to: call, outer)
    default:
      var outer: State = state
      outer.context = .anyCaller
      if search.mostHops != nil, state.path != .whole { outer.hops += 1 }
      // `print(self)` in a class does not print what callers stored in its fields, so the search ends here.
      if isSelf, state.path == .whole, program[function.owner].kind == .reference { return valueSteps.deadEnd(state) }
      guard search.allowsHops(of: outer) else { return }
      let (own, shared) = callGraph.splitUses(of: id)
      for use in own { climb(from: parameter, to: use, outer) }
      // One node between the implementations and their calls keeps the edges linear in their number.
      for (dispatch, _) in shared {
        let slot: [Int] = [dispatch, isSelf ? -1 : Int(program[parameter].index)]
        let standIn: Value = standIns[slot] ?? parameter
        standIns[slot] = standIn
        var joined: State = outer
        (joined.place, joined.checks) = (.passed(standIn, dispatch: Int32(dispatch)), .none)
        go(joined)
      }
      guard graph.nodes[Int(graph.current)].successors.isEmpty else { return }
      if own.isEmpty, shared.isEmpty, state.path == .whole, search.acceptsOpenParameter(parameter) {
        return found(.openParameter, state, assuming: [.outsideCaller])
      }
      if !isSelf {
        go(program.parameter(parameter).defaultValue.ifExists.map { outer.at($0) })
      }
      valueSteps.deadEnd(state)
    }
  }

  func expandPassed(for parameter: Value, by dispatch: Int, _ state: State) {
    for shared in callGraph.splitUses(of: program.function(of: parameter)).shared where shared.dispatch == dispatch {
      for use in shared.calls { climb(from: parameter, to: use, state) }
    }
  }

  /// What a screen gives `performSegue`, which UIKit hands to the same screen's `prepare(for:sender:)`.
  private func segueSenders(in screen: DeclarationID) -> [Value] {
    mentions.occurrences(of: ["performSegue"]).filter {
      typeNames.nominal(of: program.owner(of: $0)) == typeNames.nominal(of: screen)
    }.compactMap { program.argument("sender", of: $0) }.filter { !program[$0].flags.contains(.isSelf) }
  }

  /// A chain may also lead through a stored closure, whose enclosing function was entered by some other call.
  private func enters(_ function: FunctionID, by use: Value) -> Bool {
    guard program[use].operation.usesName else { return false }
    let targets: Targets = callGraph.targets(of: use)
    return targets.functions.contains(function) || targets.variables.contains(program[function].variable)
  }

  /// Visits the states at what a call passes for a parameter.
  func visitPassed(for parameter: Value, by call: Value, receiver: Value, _ state: State, visit: (State) -> Void) {
    guard program[parameter].operation == .parameter else { return receiver.exists ? visit(state.at(receiver)) : () }
    guard call.exists else { return }
    let function: FunctionID = program.function(of: parameter)
    let position = Int(program[parameter].index)
    let isCalled: Bool =
      program.parameter(parameter).modifiers.contains(.isAutoclosure) && paths.head(of: state.path) == .result
    for argument in signatures.arguments(at: call, for: position, of: function) {
      visit(state.at(argument, isCalled ? paths.tail(of: state.path) : state.path))
    }
  }

  private func climb(from parameter: Value, to use: Value, _ state: State) {
    let entrance: Uses.Use = uses.use(use)
    var outer: State = state.assuming(.guessedCallee, if: entrance.isGuess).assuming(.notReached, if: !entrance.isLive)
    guard graph.isWorthFollowing(outer) else { return }
    outer.checks = graph.checks(at: use)
    let function: Function = program[program.function(of: parameter)]
    if program[use].operation == .read, function.kind == .function, program[parameter].operation == .parameter {
      return go(valueSteps.pushing(.argument(program[parameter].index), outer, at: use))
    }
    visitPassed(for: parameter, by: use, receiver: entrance.receiver, outer) { go($0) }
  }

  private func followInitialValue(of owner: DeclarationID, _ state: State) {
    guard case .field(let name, _)? = paths.head(of: state.path), let nominal = typeNames.nominal(of: owner) else {
      return
    }
    for field in hierarchy.properties(named: name, of: nominal) where program[field].initialValue.exists {
      expandOutput(of: program[field].initialValue, named: .absent, state.at(.absent, paths.tail(of: state.path)))
    }
  }

  /// Behind a protocol, a search for one conformer's field also meets the others, whose fields may have the same name.
  private func lacksSoughtField(_ type: DeclarationID, _ state: State) -> Bool {
    guard let field = paths.head(of: state.path)?.variable, let owner = typeNames.nominal(of: program[field].owner),
      program[type].kind != .enumeration, !hierarchy.properties(named: program[field].name, of: .project(type)).isEmpty
    else { return false }
    return !hierarchy.lineage(of: .project(type)).contains(owner)
  }

  private func isCaseSpelling(_ call: Value, _ resolution: Resolution) -> Bool {
    guard resolution.functions.isEmpty, resolution.name != "init" else { return false }
    return program[call].form == .leadingDot || resolution.receiver?.externalName == "Result"
  }

  private func expandEnumCase(_ call: Value, _ state: State) {
    var payload: [Value] { program.arguments(of: call) }
    let name: String = program.name(of: call)
    if name == "success" || name == "some", !isSought(payloadOf: call, state) { return go(to: payload, state) }
    if case .payload(let sought, let position, _)? = paths.head(of: state.path) {
      if sought == program[call].name, position < payload.count {
        go(state.at(payload[Int(position)], paths.tail(of: state.path)))
      }
    } else if name != "failure" {
      if search.collectsLeaves, state.path == .whole { found(.symbol(name), state) }
      guard search.fidelity != .identity else { return }
      if state.path == .whole {
        go(to: payload, state)
      } else if !resolver.resolve(call).isProject {
        expandUnknownCall(call, state)
      }
    }
  }

  private func isMemberwise(_ call: Value) -> Bool {
    program.operands(of: call).allSatisfy { signatures.memberwiseField(for: $0, of: call) != nil }
  }

  private func expandMemberwise(_ call: Value, of declaration: DeclarationID, _ state: State) {
    guard case .field(let name, _)? = paths.head(of: state.path) else {
      guard state.path == .whole else { return }
      return search.fidelity == .identity ? valueSteps.deadEnd(state) : go(to: program.arguments(of: call), state)
    }
    guard let argument = signatures.memberwiseArgument(name, of: call) else {
      return followInitialValue(of: declaration, state)
    }
    go(state.at(argument, paths.tail(of: state.path)))
  }

  /// A call that is out of sight may return anything that it was given.
  private func expandUnknownCall(_ call: Value, _ state: State) {
    let resolution: Resolution = resolver.resolve(call)
    if search.collectsLeaves, state.path == .whole, resolution.type != nil, !resolution.isProject,
      search.fidelity == .identity
    {
      return found(.symbol(resolution.name), state)
    }
    valueSteps.deadEnd(state)
    guard search.fidelity == .influence else { return }
    if search.stoppedBy.contains(.safeCharacters), resolution.name.hasWord(in: Vocabulary.hashing) { return }
    // The project's own `init(rawValue:)` and `init(from:)` are written by the compiler, and are no guess.
    let next: State = state.assuming(.unknownCall, if: resolution.type?.declaration == nil)
    guard graph.isWorthFollowing(next) else { return }
    let inputs: [Value] = (apis.receiver(of: call).map { [$0] } ?? []) + program.arguments(of: call)
    for input in inputs where program[input].operation != .closure {
      go(next.at(input, paths.head(of: state.path)?.isUntyped == true || resolution.type == nil ? .whole : state.path))
    }
  }

  /// `Result` and `Optional` are followed as what they wrap, but the app's own `success` is a case like any other.
  private func isSought(payloadOf call: Value, _ state: State) -> Bool {
    if case .payload(let sought, _, _)? = paths.head(of: state.path) { sought == program[call].name } else { false }
  }
}
