import ShrikeCatalog
import ShrikeIR
import ShrikeSemantics

extension FlowGraph {
  /// Follows a call or read by its transfer rows. Returns whether it has any.
  func applyRows(of value: Value, _ state: State) -> Bool {
    let rows: [Entry<TransferRow>] = program.transfers(of: value).filter { $0.row.effect != .checks }
    // `.string(x)` is a case of some enum, and not the property that the row is about.
    let isCase: Bool =
      program[value].form == .leadingDot && rows.allSatisfy { program.select($0.selectors[0], of: value).isEmpty }
    guard !rows.isEmpty, !isCase else { return false }
    if rows.contains(where: { $0.row.effect == .nothing }) {
      if search.collectsLeaves { found(.unknown, state) }
    } else {
      for entry in rows where entry.row.effect != .stores { apply(entry, to: value, state) }
    }
    return true
  }

  /// Follows the inputs that one row names.
  func apply(_ entry: Entry<TransferRow>, to value: Value, _ state: State) {
    let effect: TransferRow.Effect = entry.row.effect ?? .derives
    var next: State = state
    if effect == .carries || effect == .derives {
      guard search.carriage.rawValue >= (effect == .carries ? Search.Carriage.content : .influence).rawValue,
        let path = derivedPath(state)
      else { return deadEnd(state) }
      next.path = path
    }
    if effect != .same || program[value].operation == .call {
      next.facts.remove(.isText)
    } else if state.path == .whole, program.resolve(value).receiver?.isUnknown == true,
      flow.isAlsoField(program[value].name)
    {
      next.facts.insert(.isText)
    }
    let cleaning: Facts =
      !search.readsGuards
      ? [] : flow.guards.cleaning(by: value, along: paths.steps(of: state.path))
    guard let granted = learning((entry.row.grants ?? []).union(cleaning), next) else { return }
    if let kind = entry.row.reads {
      return followChannel(kind, key: program.select(entry.selectors[1], of: value).first, granted)
    }
    let inputs: [Value] = program.select(entry.selectors[0], of: value)
    for input in inputs where program[input].operation != .closure {
      if effect == .stores, let key = program.select(entry.selectors[1], of: value).first {
        followEntry(input, under: key, granted)
      } else {
        go(placing(input, in: value, granted.at(input)))
      }
    }
    followClosures(of: value, as: entry.selectors[0], granted)
  }

  /// Follows what is stored under a constant key in the defaults, or posted under a name.
  func followChannel(_ kind: SinkKind, key: Value?, _ state: State) {
    let name: String? = key.flatMap(program.keyName)
    for sink in name.map({ flow.sinks(kind, under: $0) }) ?? [] {
      for value in sink.values {
        go(checked(at: sink.use, state.leaping(to: .value(value), counted: search.mostHops != nil)))
      }
    }
    if search.collectsLeaves || nodes[Int(current)].successors.isEmpty { deadEnd(state) }
  }

  private func followClosures(of call: Value, as selectors: [Selector], _ state: State) {
    guard selectors.contains(.closureResult) || selectors.contains(.promise) else { return }
    guard let function = program.arguments(of: call).last else { return deadEnd(state) }
    if selectors.contains(.promise) {
      guard program[function].operation == .closure,
        let promise = program.parameters(of: program[function].function).first
      else { return }
      return go(pushing(.argument(0), state, at: promise.value))
    }
    if program[function].operation == .closure {
      return expandOutput(of: program[function].function, named: .absent, state)
    }
    let variables: [VariableID] = program[function].operation == .read ? program.targets(of: function).variables : []
    if program[function].operation == .read, variables.allSatisfy({ program[$0].kind == .enumCase }),
      let receiver = program.receiver(of: call)
    {
      let functions: [FunctionID] = program.targets(of: function).functions
      // An enum case or a function of the SDK, such as `URL.init(string:)`, converts each element.
      let overloads: [Facts] = program.catalog.transfers[program.resolve(function).name].map { $0.row.grants ?? [] }
      let grants: Facts = overloads.reduce(overloads.first ?? []) { $0.intersection($1) }
      if functions.isEmpty {
        go(learning(grants, state.at(receiver, variables.isEmpty ? state.path : paths.tail(of: state.path))))
      }
      for mapper in functions.prefix(Limits.dispatchTargets) {
        go(state.leaping(to: .output(mapper, .absent), counted: false))
      }
    } else {
      go(pushing(.result, state, at: function))
    }
  }

  /// Adds what follows from where a call puts an input in the text that it builds.
  private func placing(_ input: Value, in call: Value, _ state: State) -> State? {
    guard program[call].operation == .call, search.carriage != .identity else { return state }
    let operands: ArraySlice<Operand> = program.operands(of: call)
    guard let first = operands.first else { return state }
    let name: String = program.name(of: call)
    if program.text(first.label) == "format" || name == "localizedStringWithFormat" {
      guard let position = operands.dropFirst().map(\.value).firstIndex(of: input) else { return state }
      let specifiers: [(prefix: String, isText: Bool)] = TextPosition.specifiers(
        in: program.constantText(of: first.value).pattern)
      guard position < specifiers.count else { return learning(.notAtStart, state) }
      return specifiers[position].isText
        ? placed(after: specifiers[position].prefix, state) : learning(.safeCharacters, state)
    }
    if name == "joined" {
      return learning(program.constantText(of: first.value).whole == "/" ? [.joinedToPath, .hostFixed] : [], state)
    }
    guard name == "appending" || name == "append" || name == "stringByAppendingString", !first.label.exists,
      input == first.value,
      let receiver = program.receiver(of: call), program.type(of: receiver).externalName != "Array"
    else { return state }
    return program.type(of: receiver).isUnknown && name == "append"
      ? state : placed(after: program.constantText(of: receiver).pattern, state)
  }
}
