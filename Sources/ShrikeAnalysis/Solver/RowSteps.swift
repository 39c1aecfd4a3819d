import ShrikeIR

/// Steps over an API as the catalog's rows describe it.
final class RowSteps: SolverPart {
  /// Follows a call or read by its transfer rows. Returns whether it has any.
  func applyRows(of value: Value, _ state: State) -> Bool {
    var rows: [Entry<TransferRow>] = apis.transfers(of: value)
    if rows.contains(where: { $0.row.effect == .checks }) { rows.removeAll { $0.row.effect == .checks } }
    // `.string(x)` is a case of some enum, and not the property that the row is about.
    let isCase: Bool =
      program[value].form == .leadingDot && rows.allSatisfy { apis.select($0.selectors[0], of: value).isEmpty }
    guard !rows.isEmpty, !isCase else { return rows.isEmpty && followConversion(value, state) }
    if rows.contains(where: { $0.row.effect == .nothing }) {
      if search.collectsLeaves { found(.unknown, state) }
    } else {
      // What a keyed store returns is only what was put under that key.
      let keyed: [Entry<TransferRow>] = rows.filter { $0.row.reads != nil }
      for entry in keyed.isEmpty ? rows : keyed where entry.row.effect != .stores && entry.row.effect != .feeds {
        apply(entry, to: value, state)
      }
    }
    return true
  }

  /// A library's member such as `bytesFromHex` yields its receiver in another form.
  private func followConversion(_ use: Value, _ state: State) -> Bool {
    guard search.fidelity == .content, state.path == .whole, program[use].form == .member,
      program[use].operands.isEmpty, !resolver.resolve(use).isProject,
      Vocabulary.namesConversion(program.words(of: use))
    else { return false }
    go(state.at(program[use].base))
    return true
  }

  /// Follows the inputs that one row names.
  func apply(_ entry: Entry<TransferRow>, to value: Value, _ state: State) {
    let effect: TransferRow.Effect = entry.row.effect ?? .derives
    var next: State = state
    if effect == .carries || effect == .derives {
      guard search.fidelity.rawValue >= (effect == .carries ? Search.Fidelity.content : .influence).rawValue,
        let path = valueSteps.derivedPath(state)
      else { return valueSteps.deadEnd(state) }
      next.path = path
    }
    if effect != .same || program[value].operation == .call {
      next.facts.remove(.isText)
    } else if state.path == .whole, resolver.resolve(value).receiver?.isUnknown == true,
      traits.isAlsoField(program[value].name)
    {
      next.facts.insert(.isText)
    }
    let cleaning: Facts =
      !graph.readsGuards
      ? [] : characterTests.cleaning(by: value, along: paths.steps(of: state.path))
    guard let granted = valueSteps.learning((entry.row.grants ?? []).union(cleaning), next) else { return }
    if let kind = entry.row.reads, entry.row.key == nil { return followSinks(kind, besides: value, granted) }
    if let kind = entry.row.reads {
      return followChannel(kind, key: apis.select(entry.selectors[1], of: value).first, granted)
    }
    let inputs: [Value] = apis.select(entry.selectors[0], of: value)
    for input in inputs where program[input].operation != .closure {
      if effect == .stores, let key = apis.select(entry.selectors[1], of: value).first {
        valueSteps.followEntry(input, under: key, granted)
      } else {
        let placed: Facts = search.fidelity == .identity ? [] : placement.facts(ofPassing: input, to: value)
        go(valueSteps.learning(placed, granted.at(input)))
      }
    }
    followClosures(of: value, as: entry.selectors[0], granted)
  }

  /// Follows what is stored under a constant key in the defaults, or posted under a name.
  func followChannel(_ kind: SinkKind, key: Value?, _ state: State) {
    let name: String? = key.flatMap(folding.keyName)
    for sink in name.map({ sinks.all(kind, under: $0) }) ?? [] {
      for value in sink.values {
        go(valueSteps.checked(at: sink.use, state.leaping(to: .value(value), counted: search.mostHops != nil)))
      }
    }
    if search.collectsLeaves || graph.nodes[Int(graph.current)].successors.isEmpty { valueSteps.deadEnd(state) }
  }

  /// Follows what the same type hands to the system, for a callback in which the system hands it back.
  private func followSinks(_ kind: SinkKind, besides read: Value, _ state: State) {
    let owner: (Value) -> Nominal? = { [self] in typeNames.nominal(of: program[program.function(of: $0)].owner) }
    guard search.fidelity == .influence else { return valueSteps.deadEnd(state) }
    for sink in sinks.all(kind) where owner(sink.use) == owner(read) {
      for value in sink.values {
        go(valueSteps.checked(at: sink.use, state.leaping(to: .value(value), counted: search.mostHops != nil)))
      }
    }
  }

  private func followClosures(of call: Value, as selectors: [Selector], _ state: State) {
    guard selectors.contains(.closureResult) || selectors.contains(.promise) else { return }
    guard let function = program.arguments(of: call).last else { return valueSteps.deadEnd(state) }
    // Moya's `map(Item.self)` decodes its receiver.
    if inference.type(of: program.arguments(of: call)[0]).innermost.isMeta, program[function].operation != .closure,
      search.fidelity == .influence, let receiver = apis.receiver(of: call)
    {
      return go(valueSteps.learning([.decoded, .extracted], state.at(receiver, .whole)))
    }
    if selectors.contains(.promise) {
      guard program[function].operation == .closure,
        let promise = program.parameters(of: program[function].function).first
      else { return }
      return go(valueSteps.pushing(.argument(0), state, at: promise.value))
    }
    if program[function].operation == .closure {
      return callSteps.expandOutput(of: program[function].function, named: .absent, state)
    }
    let variables: [VariableID] = program[function].operation == .read ? callGraph.targets(of: function).variables : []
    if program[function].operation == .read, variables.allSatisfy({ program[$0].kind == .enumCase }),
      let receiver = apis.receiver(of: call)
    {
      let functions: [FunctionID] = callGraph.targets(of: function).functions
      // An enum case or a function of the SDK, such as `URL.init(string:)`, converts each element.
      let overloads: [Facts] = program.catalog.transfers[resolver.resolve(function).name].map { $0.row.grants ?? [] }
      let grants: Facts = overloads.reduce(overloads.first ?? []) { $0.intersection($1) }
      if functions.isEmpty {
        go(valueSteps.learning(grants, state.at(receiver, variables.isEmpty ? state.path : paths.tail(of: state.path))))
      }
      for mapper in functions.prefix(Limits.dispatchTargets) {
        go(state.leaping(to: .output(mapper, .absent), counted: false))
      }
    } else {
      go(valueSteps.pushing(.result, state, at: function))
    }
  }

}
