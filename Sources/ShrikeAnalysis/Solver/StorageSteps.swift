// A struct's fields are followed by access path, so two instances stay apart. A class's mutable property is one cell for
// all instances, which spares a points-to analysis; only a store just before the read is told apart from the others.

import ShrikeIR

/// Steps from a read of a variable to what was stored in it.
final class StorageSteps: SolverPart {
  /// The state for everything stored in a variable. The stores lie in any function, so the context is left behind.
  func cell(_ variable: VariableID, holder: VariableID = .absent, _ state: State, path: AccessPath? = nil) -> State {
    state.at(.absent, path).leaping(
      to: .cell(variable, holder: holder), counted: search.mostHops != nil && !cells.isFixed(variable))
  }

  func expandRead(_ value: Value, _ state: State) {
    let instruction: Instruction = program[value]
    let resolution: Resolution = resolver.resolve(value)
    if search.fidelity == .influence, resolution.name == "keys", resolution.receiver?.externalName == "Dictionary" {
      return go(valueSteps.pushing(.keys, state, at: instruction.base))
    }
    if rowSteps.applyRows(of: value, state) { return }
    let targets: Targets = callGraph.targets(of: value)
    let guessed: State = state.assuming(.guessedCallee, if: resolution.isGuess)
    // What was just stored through the app's own subscript is read back under the same key.
    let readsBack: Bool =
      instruction.operation == .subscriptRead
      && program[program.definition(of: instruction.base)].operation == .subscriptWrite
    if !targets.variables.isEmpty {
      if readsBack, let key = program.arguments(of: value).first.flatMap(folding.keyName) {
        go(valueSteps.pushing(.key(key), state, at: instruction.base))
      }
      return read(targets.variables, by: value, on: apis.receiver(of: value) ?? .absent, guessed)
    }
    if !resolution.functions.isEmpty {
      guard paths.head(of: state.path) == .result else { return }
      for function in targets.functions.prefix(Limits.dispatchTargets) {
        graph.enter(
          function, at: .output(function, .absent), state.at(value, paths.tail(of: state.path)), call: .absent,
          receiver: instruction.base)
      }
    } else if instruction.operation == .subscriptRead {
      let key: String? = program.arguments(of: value).first.flatMap {
        inference.type(of: $0).externalName == "Int" ? nil : folding.keyName(of: $0)
      }
      go(key.map { valueSteps.pushing(.key($0), state, at: instruction.base) } ?? state.at(instruction.base))
      if search.followsIndices { go(to: program.arguments(of: value), state.at(value, .whole)) }
    } else if let receiver = apis.receiver(of: value) {
      readUnknownProperty(value, of: receiver, state)
    } else if search.collectsLeaves, state.path == .whole {
      found(.symbol(resolution.name), state)
    } else {
      valueSteps.deadEnd(state)
    }
  }

  /// A property that is not resolved may be a tuple's element, or a field of a type that becomes known further back.
  /// Any other is some part of an SDK value.
  private func readUnknownProperty(_ read: Value, of receiver: Value, _ state: State) {
    let name: Symbol = program[read].name
    let type: SwiftType = inference.type(of: receiver)
    let mayBeField: Bool =
      !hierarchy.variables(named: name).isEmpty || program.text(name) == "element"
      || program.name(of: read).first?.isNumber == true
    if type.nominal == nil, mayBeField || !type.isUnknown {
      return go(valueSteps.pushing(.field(name, .absent), state, at: receiver))
    }
    if let declaration = type.declaration, traits.hasDynamicMembers(declaration),
      let inner = valueSteps.pushing(.field(name, .absent), state, at: receiver)
    {
      return self.read(hierarchy.fields(of: declaration), by: read, on: receiver, inner)
    }
    guard search.fidelity == .influence else { return valueSteps.deadEnd(state) }
    // What an SDK superclass holds says nothing of the subclass's own fields.
    if type.declaration == nil { go(state.at(receiver, paths.typedPart(of: state.path))) }
  }

  /// Follows a read of variables of the project.
  func read(_ variables: [VariableID], by use: Value, on receiver: Value, _ given: State) {
    guard variables.count <= Limits.implementations else { return valueSteps.deadEnd(given) }
    let state: State = given.assuming(.manyImplementations, if: variables.count > Limits.dispatchTargets)
    for id in variables {
      let variable: Variable = program[id]
      if variable.modifiers.contains(.isRequirement) {
        valueSteps.deadEnd(state)
      } else if variable.kind == .enumCase {
        guard search.collectsLeaves, state.path == .whole else { continue }
        found(.symbol(program.text(variable.name)), state)
        if variable.initialValue.exists { go(cell(id, state)) }
      } else if variable.getter.exists {
        graph.enter(variable.getter, at: .output(variable.getter, .absent), state, call: use, receiver: receiver)
      } else if !receiver.exists || variable.modifiers.contains(.isStatic) {
        go(cell(id, state))
      } else if graph.seeksReplies, traits.isWireMessage(variable.owner) {
        found(.presumedRemote, state, assuming: [.presumedReply])
      } else if let stored = defUse.precedingStore(to: variable.name, of: receiver, before: use) {
        go(state.at(stored))
      } else if !isCheckedByItsType(id, state) {
        // Telling many instances of a class apart would mean visiting every caller of each of its methods.
        let isAnyInstance: Bool =
          state.context == .anyCaller && program[variable.owner].kind == .reference
          && program[receiver].flags.contains(.isSelf) && cells.cell(id).writers > Limits.crowdedCell
        let byPath: Bool = !isAnyInstance && isFollowedByPath(id)
        if byPath || traits.isDecodable(variable.owner) {
          go(valueSteps.pushing(.field(variable.name, id), state, at: receiver))
        }
        if !byPath { go(cell(id, holder: cells.holder(of: receiver), state)) }
      }
    }
  }

  /// Takes up a field whose receiver had no known type, now that the search has reached a value that has one.
  func resolveLateField(_ name: Symbol, of value: Value, _ state: State) -> Bool {
    let type: SwiftType = inference.type(of: value)
    if let position = Int(program.text(name)), let side = sides(pairedBy: value).dropFirst(position).first {
      go(state.at(side, paths.tail(of: state.path)))
      return true
    }
    // A dictionary and `enumerated()` yield pairs, of which the second is the element.
    if program.text(name).first?.isNumber == true || ["element", "offset"].contains(program.text(name)),
      type.externalName == "Dictionary" || program.name(of: value) == "enumerated"
    {
      let pair: State = state.at(value, paths.tail(of: state.path))
      if ["1", "element"].contains(program.text(name)) {
        go(pair)
      } else if search.fidelity == .influence, type.externalName == "Dictionary" {
        go(valueSteps.pushing(.keys, pair, at: value))
      }
      return true
    }
    guard !hierarchy.variables(named: name).isEmpty else { return false }
    guard let nominal = type.innermost.nominal else { return false }
    let properties: [VariableID] = hierarchy.properties(named: name, of: nominal)
    guard !properties.isEmpty else { return false }
    read(properties, by: .absent, on: value, state.at(value, paths.tail(of: state.path)))
    return true
  }

  /// The sequences or streams whose elements a call such as `zip` yields side by side.
  private func sides(pairedBy call: Value) -> [Value] {
    guard program[call].operation == .call, PlatformNames.pairings.contains(program.name(of: call)),
      !resolver.resolve(call).isProject
    else { return [] }
    let first: [Value] = apis.receiver(of: call).map { program.name(of: $0).isCapitalized ? [] : [$0] } ?? []
    let sides: [Value] = first + program.arguments(of: call)
    return sides.count < 2 || sides.contains { program[$0].operation == .closure } ? [] : sides
  }

  func expandCell(_ id: VariableID, holder: VariableID, _ state: State) {
    let variable: Variable = program[id]
    let cell: Cell = cells.cell(id, in: holder)
    // A field that many unrelated objects share holds too much to say what this one holds.
    let isCrowded: Bool = cell.writers > Limits.crowdedCell
    if isCrowded, search.fidelity != .influence || !search.isSatisfied(by: state.facts) {
      return search.collectsLeaves ? found(.unknown, state) : ()
    }
    let next: State = state.assuming(.mergedObjects, if: isCrowded)
    for binding in cell.bindings { followBinding(binding, next) }
    for store in graph.isWorthFollowing(next) ? cell.stores : [] {
      go(valueSteps.checked(at: store, next.at(store).assuming(.notReached, if: !liveness.isLive(store))))
    }
    if variable.initialValue.exists { callSteps.expandOutput(of: variable.initialValue, named: .absent, state) }
    if graph.seeksReplies, cell.isPresumedRemote {
      found(.presumedRemote, state, assuming: [.presumedReply])
    } else if graph.nodes[Int(graph.current)].successors.isEmpty
      || (search.collectsLeaves && cells.isFilledOutOfSight(id))
    {
      valueSteps.deadEnd(state)
    }
  }

  /// Follows the version of an object that a store leaves.
  func expandWrite(_ value: Value, _ state: State) {
    let instruction: Instruction = program[value]
    let stored: Value = program.argument(at: instruction.operands.count - 1, of: value)
    var keepsBase: Bool = true
    if instruction.operation == .subscriptWrite {
      // What a project's own subscript does with the value shows in the fields that its setter stores to.
      let isKeySought: Bool = if case .key? = paths.head(of: state.path) { true } else { false }
      let key: Value? = instruction.operands.count > 1 ? program.argument(at: 0, of: value) : nil
      keepsBase =
        (resolver.resolve(value).isProject && !isKeySought)
        || !valueSteps.followEntry(stored, under: key, state)
    } else if case .field(let name, _)? = paths.head(of: state.path) {
      keepsBase = name != instruction.name
      if !keepsBase { go(state.at(stored, paths.tail(of: state.path))) }
    } else if !apis.transfers(of: value).isEmpty {
      for entry in apis.transfers(of: value) { rowSteps.apply(entry, to: value, state) }
      keepsBase = !apis.transfers(of: value).contains { $0.row.effect != .stores }
    } else if search.fidelity != .identity,
      !instruction.flags.contains(.isSelf) || program[program.function(of: value)].kind == .initializer
    {
      // An external property that a `same` row reads back, such as `request.url`, lands here with the whole path.
      if state.path == .whole || !resolver.resolve(value).isProject { go(state.at(stored)) }
    }
    if keepsBase, instruction.base.exists { go(state.at(instruction.base)) }
  }

  /// Follows the version of a variable that a call leaves.
  func expandUpdate(_ value: Value, _ state: State) {
    let instruction: Instruction = program[value]
    let call: Value = program.argument(at: 0, of: value)
    let name: String = program.name(of: call)
    if name == "init", instruction.index == 0 {
      go(state.at(call))
      if program[call].flags.contains(.isSuper) { go(state.at(instruction.base)) }
      return
    }
    let changers: [(FunctionID, Symbol)] = callGraph.targets(of: call).functions.prefix(Limits.dispatchTargets)
      .compactMap { function in
        guard instruction.index > 0 else {
          return program[function].modifiers.contains(.isMutating) ? (function, program.symbol("self")) : nil
        }
        guard let position = signatures.parameterPositions(of: function, at: call)?[Int(instruction.index) - 1],
          position >= 0
        else { return nil }
        return (function, program[program.parameters(of: function)[position].value].name)
      }
    for (function, output) in changers where output.exists {
      graph.enter(
        function, at: .output(function, output), state, call: call, receiver: apis.receiver(of: call) ?? .absent)
    }
    guard changers.isEmpty else { return }
    if instruction.index > 0 || name.hasPrefix("withUnsafeMutable") {
      // The callee fills the buffer, so what it held before is no longer its value.
      if search.collectsLeaves { return valueSteps.deadEnd(state) }
      go(state.at(call))
    }
    for entry in apis.transfers(of: call) where entry.row.effect == .stores && instruction.index == 0 {
      rowSteps.apply(entry, to: call, state)
    }
    if search.collectsLeaves, name == "remove" { return followAfterRemoval(call, from: instruction.base, state) }
    go(state.at(instruction.base))
  }

  /// An option that is removed from a set is no longer in it; the other options still are.
  private func followAfterRemoval(_ call: Value, from set: Value, _ state: State) {
    let removed: String? = program.arguments(of: call).first.flatMap(folding.keyName)
    let literal: Value = program.definition(of: set)
    guard program[literal].operation == .array else { return valueSteps.deadEnd(state) }
    for option in program.arguments(of: literal) where folding.keyName(of: option) != removed { go(state.at(option)) }
  }

  /// Whether a decoded field only ever holds what its type's own `init(from:)` has checked.
  private func isCheckedByItsType(_ id: VariableID, _ state: State) -> Bool {
    guard graph.readsGuards, program[id].modifiers.contains(.isLet), traits.isDecodable(program[id].owner) else {
      return false
    }
    return cells.cell(id).stores.contains { hierarchy.decodesByHand(program.function(of: $0)) }
      && callGraph.changes(of: id).filter { program[$0].operation == .write }.allSatisfy { write in
        let known: Facts = guards.facts(about: program.arguments(of: write)[0], along: [], in: graph.checks(at: write))
        return valueSteps.learning(known, state) == nil
      }
  }

  private func isFollowedByPath(_ id: VariableID) -> Bool {
    let variable: Variable = program[id]
    guard !variable.wrapper.exists, !cells.isFixed(id) else {
      return false
    }
    if case .generic = inference.type(of: id) { return true }
    guard program[variable.owner].kind == .reference else { return true }
    return variable.modifiers.contains(.isLet) && callGraph.constructions(of: variable.owner).count > 1
  }

  /// Follows `$name` into the control or child view that writes through it.
  private func followBinding(_ binding: Value, _ state: State) {
    for version in defUse.versions(of: binding) {
      for call in program.users(of: version) where program[call].operation == .call && program[call].base != version {
        let operand: Operand? = program.operands(of: call).first { $0.value == version }
        if let field = operand.flatMap({ signatures.memberwiseField(for: $0, of: call) }) {
          go(cell(field, state))
        } else if !resolver.resolve(call).isProject {
          go(paths.pushing(.argument(.max), on: .whole).map { state.at(version, $0) })
        }
      }
    }
  }
}
