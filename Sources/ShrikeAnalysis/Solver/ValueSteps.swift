import ShrikeIR

/// Steps back over the instructions that make a value inside one function.
final class ValueSteps: SolverPart {
  /// Adds the edges that lead out of a state.
  func expand(_ state: State) {
    switch state.place {
    case .cell(let variable, let holder): storageSteps.expandCell(variable, holder: holder, state)
    case .output(let function, let name): callSteps.expandOutput(of: function, named: name, state)
    case .passed(let parameter, let dispatch): callSteps.expandPassed(for: parameter, by: Int(dispatch), state)
    case .value(let value):
      if case .argument(let position)? = paths.head(of: state.path) {
        return callbackSteps.followToCalls(value, position, state)
      }
      if let admitted = admit(value, state) { expandValue(value, admitted) }
    }
  }

  /// The state with these facts learnt, or nil if they make the value harmless.
  func learning(_ facts: Facts, _ state: State) -> State? {
    guard !facts.isEmpty else { return state }
    if facts.contains(.weaklyChecked) { graph.nodes[Int(graph.current)].isWeaklyChecked = true }
    let new: Facts = FactRules.interpret(facts, knowing: state.facts)
    guard new.isDisjoint(with: search.stoppedBy), let known = FactRules.remember(facts, knowing: state.facts) else {
      return nil
    }
    var next: State = state
    next.facts = known.intersection(search.remembers.union(.isText))
    let isDoubtful: Bool = new.contains(.opaquelyChecked) && !search.sourceKinds.isEmpty
    return next.assuming(.opaqueCheck, if: isDoubtful && next.assumptions.doubt == 0)
      .assuming(.hostNotChosen, if: new.contains(.hostLikelyFixed) && search.stoppedBy.contains(.hostFixed))
  }

  /// Ends a way whose origin is out of sight. A field that is still sought may hold anything ever stored in it.
  func deadEnd(_ state: State) {
    let typed: AccessPath = paths.typedPart(of: state.path)
    if let variable = paths.head(of: typed)?.variable {
      return go(
        storageSteps.cell(
          variable, state.assuming(.mergedObjects, if: cells.cell(variable).writers > 1), path: paths.tail(of: typed)))
    }
    if search.collectsLeaves { return found(.unknown, state) }
    // A thrown error, or an action that a library's store delivers, was made wherever the app makes that case.
    guard case .payload(_, _, let enumCase)? = paths.head(of: state.path), enumCase.exists, search.fidelity != .identity
    else { return }
    for maker in cells.makers(of: enumCase) {
      go(
        checked(at: maker, state.leaping(to: .value(maker), counted: search.mostHops != nil)).assuming(
          .notReached, if: !liveness.isLive(maker)))
    }
  }

  /// The state one step deeper. A path that is too deep is given up, and the whole value followed on a guess.
  func pushing(_ step: Step, _ state: State, at value: Value) -> State? {
    if let path = paths.pushing(step, on: state.path) { return state.at(value, path) }
    analyses.truncatedPaths += 1
    if graph.seeksReplies,
      paths.steps(of: state.path).last?.variable.map({ cells.cell($0) })?.isPresumedRemote == true
    {
      found(.presumedRemote, state, assuming: [.presumedReply])
    }
    if search.collectsLeaves { found(.unknown, state) }
    guard search.fidelity == .influence, let path = paths.pushing(step, on: .whole) else { return nil }
    return state.at(value, path).assuming(.deepPath)
  }

  /// The state with the checks that hold at `value`, for a step into a closure or another function.
  func checked(at value: Value, _ state: State) -> State {
    var next: State = state
    if case let checks = graph.checks(at: value), checks != .none { next.checks = checks }
    return next
  }

  /// The state for the operand that one edge brings to a phi. A state keeps one set of checks, or their combinations
  /// would multiply: the edge's set, unless more was checked after the phi.
  private func arriving(by edge: ID<Edge>, with operand: Value, at phi: Value, _ state: State) -> State? {
    guard graph.readsGuards else { return state.at(operand) }
    var next: State = state.at(operand)
    let alongEdge: CheckSet = guards.checks(along: edge)
    guard state.checks == .none || state.checks == graph.checks(at: phi) else {
      return learning(guards.facts(about: operand, along: paths.steps(of: state.path), in: alongEdge), next)
    }
    next.checks = alongEdge
    return next
  }

  /// Applies guards, types and the search's own judgement. Nil means that the search ends here.
  private func admit(_ value: Value, _ state: State) -> State? {
    var admitted: State = state
    if state.checks != .none {
      let known: Facts = guards.facts(about: value, along: paths.steps(of: state.path), in: state.checks)
      guard let learnt = learning(known, state) else { return nil }
      admitted = learnt
    }
    if state.path == .whole {
      if search.stopsAtPlainTypes, uses.holdsNoText(value) { return nil }
      // A row for `.url` or `.value` may have been applied to an untyped object of the project. That shows here.
      if admitted.facts.contains(.isText), traits.isStructured(inference.type(of: value)) {
        guard search.fidelity == .influence, !search.collectsLeaves else { return nil }
        admitted = admitted.assuming(.guessedCallee)
        admitted.facts.remove(.isText)
      }
    }
    var part: Symbol?
    if case .field(let name, _)? = paths.head(of: state.path), paths.tail(of: state.path) == .whole { part = name }
    switch search.judge(Search.Visit(value: value, isWhole: state.path == .whole, part: part, facts: admitted.facts)) {
    case .proceed: return admitted
    case .learn(let facts): return learning(facts, admitted)
    case .stop: return nil
    case .found(let kind, let assumptions):
      found(kind, admitted, assuming: assumptions)
      return nil
    case .foundOrBetter(let kind, let assumptions):
      found(kind, admitted, assuming: assumptions)
      return admitted
    }
  }

  private func expandValue(_ value: Value, _ state: State) {
    if case .field(let name, .absent)? = paths.head(of: state.path),
      storageSteps.resolveLateField(name, of: value, state)
    {
      return
    }
    let instruction: Instruction = program[value]
    switch instruction.operation {
    case .literal:
      if search.collectsLeaves, state.path == .whole {
        found(.literal(program.name(of: value), instruction.form), state)
      }
    case .bind, .element:
      go(state.at(instruction.base))
    case .cast:
      let facts: Facts =
        state.facts.isEmpty ? [] : PathFacts.facts(ofCastTo: inference.type(of: value), knowing: state.facts)
      go(learning(facts, state.at(instruction.base)))
    case .parameter, .selfParameter:
      callSteps.expandParameter(value, state)
    case .read, .subscriptRead, .call:
      if !endsAtSource(value, .result, state) {
        instruction.operation == .call ? callSteps.expandCall(value, state) : storageSteps.expandRead(value, state)
      }
    case .write, .subscriptWrite:
      storageSteps.expandWrite(value, state)
    case .update:
      storageSteps.expandUpdate(value, state)
    case .closure:
      if paths.head(of: state.path) == .result {
        callSteps.expandOutput(of: instruction.function, named: .absent, state.at(value, paths.tail(of: state.path)))
      }
    case .array:
      go(to: program.arguments(of: value), state)
    case .merge:
      for operand in alternatives(of: value) { go(checked(at: operand, state.at(operand))) }
    case .dictionary:
      let entries: [Value] = program.arguments(of: value)
      for index in stride(from: 0, to: entries.count, by: 2) {
        followEntry(entries[index + 1], under: entries[index], state)
      }
    case .tuple:
      expandTuple(value, state)
    case .template:
      expandTemplate(value, state)
    case .payload:
      let name: String = program.name(of: value)
      guard name != "failure" else { return }
      let isWrapper: Bool =
        name == "some"
        || (name == "success" && instruction.index == 0 && inference.type(of: instruction.base).declaration == nil)
      go(
        isWrapper
          ? state.at(instruction.base)
          : pushing(
            .payload(instruction.name, instruction.index, cells.enumCase(readBy: value)), state, at: instruction.base))
    case .phi:
      for (edge, operand) in zip(program.code.blocks[instruction.block].predecessors, program.operands(of: value))
      where operand.value.exists {
        go(arriving(by: edge, with: operand.value, at: value, state))
      }
    case .operatorCall where !resolver.operators(for: value).isEmpty:
      for function in resolver.operators(for: value) {
        graph.enter(function, at: .output(function, .absent), state, call: value, receiver: .absent)
      }
    case .operatorCall:
      let joinsConstants: Bool =
        ["|", "<-"].contains(program.name(of: value)) || (search.collectsLeaves && program.name(of: value) == "^")
      guard search.fidelity == .influence || joinsConstants else { return deadEnd(state) }
      for operand in program.arguments(of: value) { go(state.at(operand)) }
    case .isPresent, .isCase:
      search.fidelity == .influence ? go(state.at(instruction.base)) : deadEnd(state)
    case .unknown, .exit:
      deadEnd(state)
    }
  }

  /// The operands that a merge can yield. The fallback after a call that never fails is only there for the compiler.
  private func alternatives(of merge: Value) -> [Value] {
    let operands: [Value] = program.arguments(of: merge)
    guard operands.count == 2, program[operands[0]].operation == .call,
      PlatformNames.neverNil.contains(program.name(of: operands[0])), let text = apis.receiver(of: operands[0]),
      slices.isSame(text, as: operands[1])
    else { return operands }
    return [operands[0]]
  }

  /// Follows a value that is stored under a key, unless another key is sought. Returns whether it is the one sought.
  @discardableResult
  func followEntry(_ value: Value, under key: Value?, _ state: State) -> Bool {
    if paths.head(of: state.path) == .keys {
      go(key.map { state.at($0, paths.tail(of: state.path)) })
      return false
    }
    guard case .key(let sought)? = paths.head(of: state.path) else {
      go(state.at(value))
      return false
    }
    let name: String? = key.flatMap(folding.keyName)
    // An index picks no entry, so the key that is sought belongs to the dictionary that is stored.
    let isIndex: Bool = key.map { inference.type(of: $0).externalName == "Int" } ?? false
    if isIndex || name == nil && inference.type(of: value).externalName == "Dictionary" {
      go(state.at(value))
      if isIndex || paths.tail(of: state.path) == .whole { return false }
    }
    if name == nil || name == sought { go(state.at(value, paths.tail(of: state.path))) }
    return name == sought
  }

  /// Whether a source row ends the search at this call or read.
  func endsAtSource(_ value: Value, _ output: SourceRow.Output, _ state: State) -> Bool {
    guard !search.sourceKinds.isEmpty, let kind = sources.kind(of: value, output) else { return false }
    if search.sourceKinds.contains(kind) { found(.source(kind), state) }
    return true
  }

  private func expandTuple(_ value: Value, _ state: State) {
    for (position, element) in program.operands(of: value).enumerated() {
      guard case .field(let name, _)? = paths.head(of: state.path) else {
        go(state.at(element.value))
        continue
      }
      if name == element.label || program.text(name) == String(position) {
        go(state.at(element.value, paths.tail(of: state.path)))
      }
    }
  }

  private func expandTemplate(_ value: Value, _ state: State) {
    let parts: [Value] = program.arguments(of: value)
    guard inference.type(of: value).externalName != "Array" else { return go(to: parts, state) }
    guard search.fidelity != .identity else {
      return folding.text(of: value).whole.map { found(.literal($0, .string), state) } ?? deadEnd(state)
    }
    // Only a type that is made from a string literal has a field in one.
    let isConverted: Bool =
      program[value].form == .string
      && paths.head(of: state.path)?.variable.map {
        hierarchy.declaration(program[$0].owner, isA: "ExpressibleByStringInterpolation")
      } == true
    guard let path = isConverted ? .whole : derivedPath(state) else { return }
    var prefix: String = ""
    var inner: State = state
    inner.facts.remove(.isText)
    for part in parts {
      let facts: Facts = TextPosition.facts(after: prefix).union(placement.facts(ofInterpolating: part, in: value))
      go(learning(facts, inner.at(part, path)))
      guard !search.remembers.union(search.stoppedBy).isDisjoint(with: .positional) else { continue }
      // Only the start of a text and the character before the part matter.
      prefix += folding.text(of: part).pattern
      if prefix.utf8.count > 256 { prefix = String(prefix.prefix(128) + prefix.suffix(1)) }
    }
  }

  /// The path to follow into something that a value was made from, or nil if its parts cannot come from there.
  func derivedPath(_ state: State) -> AccessPath? {
    search.fidelity == .influence ? paths.typedPart(of: state.path) : state.path == .whole ? .whole : nil
  }

}
