// A struct's fields are followed by access path, so two instances stay apart. A class's mutable property is one cell for
// all instances, which spares a points-to analysis; only a store just before the read is told apart from the others.

import ShrikeCatalog
import ShrikeIR
import ShrikeSemantics

extension FlowGraph {
  /// The state for everything stored in a variable. The stores lie in any function, so the context is left behind.
  func cell(_ variable: VariableID, _ state: State, path: Path? = nil) -> State {
    state.at(.absent, path).leaping(to: .cell(variable), counted: search.mostHops != nil && !flow.isFixed(variable))
  }

  func expandRead(_ value: Value, _ state: State) {
    let instruction: Instruction = program[value]
    let resolution: Resolution = program.resolve(value)
    if search.carriage == .influence, resolution.name == "keys", resolution.receiver?.externalName == "Dictionary" {
      return go(pushing(.keys, state, at: instruction.base))
    }
    if applyRows(of: value, state) { return }
    let targets: Targets = program.targets(of: value)
    let guessed: State = resolution.isGuess ? state.doubting() : state
    if !targets.variables.isEmpty {
      return read(targets.variables, by: value, on: program.receiver(of: value) ?? .absent, guessed)
    }
    if !resolution.functions.isEmpty {
      guard paths.head(of: state.path) == .result else { return }
      for function in targets.functions.prefix(Limits.dispatchTargets) {
        enter(
          function, at: .output(function, .absent), state.at(value, paths.tail(of: state.path)), call: .absent,
          receiver: instruction.base)
      }
    } else if instruction.operation == .subscriptRead {
      let key: String? = program.arguments(of: value).first.flatMap {
        program.type(of: $0).externalName == "Int" ? nil : program.keyName(of: $0)
      }
      go(key.map { pushing(.key($0), state, at: instruction.base) } ?? state.at(instruction.base))
      if search.followsIndices { go(to: program.arguments(of: value), state.at(value, .whole)) }
    } else if let receiver = program.receiver(of: value) {
      readUnknownProperty(value, of: receiver, state)
    } else if search.collectsLeaves, state.path == .whole {
      found(.symbol(resolution.name), state)
    } else {
      deadEnd(state)
    }
  }

  /// A property that is not resolved may be a tuple's element, or a field of a type that becomes known further back.
  /// Any other is some part of an SDK value.
  private func readUnknownProperty(_ read: Value, of receiver: Value, _ state: State) {
    let name: Symbol = program[read].name
    let type: SwiftType = program.type(of: receiver)
    let mayBeField: Bool = !program.variables(named: name).isEmpty || program.name(of: read).first?.isNumber == true
    if type.home == nil, mayBeField || !type.isUnknown {
      return go(pushing(.field(name, .absent), state, at: receiver))
    }
    guard search.carriage == .influence else { return deadEnd(state) }
    // What an SDK superclass holds says nothing of the subclass's own fields.
    if type.declaration == nil { go(state.at(receiver, paths.typedPart(of: state.path))) }
  }

  /// Follows a read of variables of the project.
  func read(_ variables: [VariableID], by use: Value, on receiver: Value, _ state: State) {
    guard variables.count <= Limits.dispatchTargets else { return deadEnd(state) }
    for id in variables {
      let variable: Variable = program[id]
      if variable.modifiers.contains(.isRequirement) {
        deadEnd(state)
      } else if variable.kind == .enumCase {
        guard search.collectsLeaves, state.path == .whole else { continue }
        found(.symbol(program.text(variable.name)), state)
        if variable.initialValue.exists { go(cell(id, state)) }
      } else if variable.getter.exists {
        enter(variable.getter, at: .output(variable.getter, .absent), state, call: use, receiver: receiver)
      } else if !receiver.exists || variable.modifiers.contains(.isStatic) {
        go(cell(id, state))
      } else if search.tiers.contains(.server), flow.isWireMessage(variable.owner) {
        found(.presumedRemote, state, doubts: 1)
      } else if let stored = precedingStore(to: variable.name, of: receiver, before: use) {
        go(state.at(stored))
      } else {
        // Telling many instances of a class apart would mean visiting every caller of each of its methods.
        let isAnyInstance: Bool =
          state.context == .anyCaller && program[variable.owner].kind == .reference
          && program[receiver].flags.contains(.isSelf) && flow.cell(id).writers > Limits.crowdedCell
        let byPath: Bool = !isAnyInstance && isFollowedByPath(id)
        if byPath || flow.isDecodable(variable.owner) { go(pushing(.field(variable.name, id), state, at: receiver)) }
        if !byPath { go(cell(id, state)) }
      }
    }
  }

  /// Takes up a field whose receiver had no known type, now that the search has reached a value that has one.
  func resolveLateField(of value: Value, _ state: State) -> Bool {
    guard case .field(let name, .absent)? = paths.head(of: state.path) else { return false }
    let type: SwiftType = program.type(of: value)
    // A dictionary and `enumerated()` yield pairs, of which the second is the element.
    if program.text(name).first?.isNumber == true,
      type.externalName == "Dictionary" || program.name(of: value) == "enumerated"
    {
      let pair: State = state.at(value, paths.tail(of: state.path))
      if program.text(name) == "1" {
        go(pair)
      } else if search.carriage == .influence, type.externalName == "Dictionary" {
        go(pushing(.keys, pair, at: value))
      }
      return true
    }
    guard !program.variables(named: name).isEmpty else { return false }
    guard let home = type.innermost.home else { return false }
    let properties: [VariableID] = program.properties(named: name, of: home)
    guard !properties.isEmpty else { return false }
    read(properties, by: .absent, on: value, state.at(value, paths.tail(of: state.path)))
    return true
  }

  func expandCell(_ id: VariableID, _ state: State) {
    let variable: Variable = program[id]
    let cell: Cell = flow.cell(id)
    // A field that many unrelated objects share holds too much to say what this one holds.
    let isCrowded: Bool = cell.writers > Limits.crowdedCell
    if isCrowded, search.carriage != .influence || !search.isSatisfied(by: state.facts) {
      return search.collectsLeaves ? found(.unknown, state) : ()
    }
    let next: State = isCrowded ? state.doubting() : state
    for binding in cell.bindings { followBinding(binding, next) }
    for store in cell.stores { go(checked(at: store, next.at(store))) }
    if variable.initialValue.exists { expandOutput(of: variable.initialValue, named: .absent, state) }
    if search.tiers.contains(.server), cell.isPresumedRemote {
      found(.presumedRemote, state, doubts: 1)
    } else if nodes[Int(current)].successors.isEmpty || (search.collectsLeaves && flow.isFilledOutOfSight(id)) {
      deadEnd(state)
    }
  }

  /// Follows the version of an object that a store leaves.
  func expandWrite(_ value: Value, _ state: State) {
    let instruction: Instruction = program[value]
    let operands: [Value] = program.arguments(of: value)
    let stored: Value = operands[operands.count - 1]
    var keepsBase: Bool = true
    if instruction.operation == .subscriptWrite {
      // What a project's own subscript does with the value shows in the fields that its setter stores to.
      keepsBase =
        program.resolve(value).isProject || !followEntry(stored, under: operands.count > 1 ? operands[0] : nil, state)
    } else if case .field(let name, _)? = paths.head(of: state.path) {
      keepsBase = name != instruction.name
      if !keepsBase { go(state.at(stored, paths.tail(of: state.path))) }
    } else if !program.transfers(of: value).isEmpty {
      for entry in program.transfers(of: value) { apply(entry, to: value, state) }
      keepsBase = !program.transfers(of: value).contains { $0.row.effect != .stores }
    } else if search.carriage != .identity,
      !instruction.flags.contains(.isSelf) || program[program.function(of: value)].kind == .initializer
    {
      // An external property that a `same` row reads back, such as `request.url`, lands here with the whole path.
      if state.path == .whole || !program.resolve(value).isProject { go(state.at(stored)) }
    }
    if keepsBase, instruction.base.exists { go(state.at(instruction.base)) }
  }

  /// Follows the version of a variable that a call leaves.
  func expandUpdate(_ value: Value, _ state: State) {
    let instruction: Instruction = program[value]
    let call: Value = program.arguments(of: value)[0]
    let name: String = program.name(of: call)
    if name == "init", instruction.index == 0 {
      go(state.at(call))
      if program[call].flags.contains(.isSuper) { go(state.at(instruction.base)) }
      return
    }
    let changers: [(FunctionID, Symbol)] = program.targets(of: call).functions.prefix(Limits.dispatchTargets).compactMap
    { function in
      guard instruction.index > 0 else {
        return program[function].modifiers.contains(.isMutating) ? (function, program.symbol("self")) : nil
      }
      guard let position = program.parameterPositions(of: function, at: call)?[Int(instruction.index) - 1],
        position >= 0
      else { return nil }
      return (function, program[program.parameters(of: function)[position].value].name)
    }
    for (function, output) in changers where output.exists {
      enter(function, at: .output(function, output), state, call: call, receiver: program.receiver(of: call) ?? .absent)
    }
    guard changers.isEmpty else { return }
    if instruction.index > 0 || name.hasPrefix("withUnsafeMutable") {
      // The callee fills the buffer, so what it held before is no longer its value.
      if search.collectsLeaves { return deadEnd(state) }
      go(state.at(call))
    }
    for entry in program.transfers(of: call) where entry.row.effect == .stores && instruction.index == 0 {
      apply(entry, to: call, state)
    }
    if search.collectsLeaves, name == "remove" { return followAfterRemoval(call, from: instruction.base, state) }
    go(state.at(instruction.base))
  }

  /// An option that is removed from a set is no longer in it; the other options still are.
  private func followAfterRemoval(_ call: Value, from set: Value, _ state: State) {
    let removed: String? = program.arguments(of: call).first.flatMap(program.keyName)
    let literal: Value = program.definition(of: set)
    guard program[literal].operation == .array else { return deadEnd(state) }
    for option in program.arguments(of: literal) where program.keyName(of: option) != removed { go(state.at(option)) }
  }

  private func isFollowedByPath(_ id: VariableID) -> Bool {
    let variable: Variable = program[id]
    guard !variable.wrapper.exists, !flow.isFixed(id) else {
      return false
    }
    if case .generic = program.type(of: id) { return true }
    guard program[variable.owner].kind == .reference else { return true }
    return variable.modifiers.contains(.isLet) && program.constructions(of: variable.owner).count > 1
  }

  /// The value stored in this field on the straight line before `use`, if no call into the project lies between.
  private func precedingStore(to name: Symbol, of receiver: Value, before use: Value) -> Value? {
    var version: Value = program.definition(of: receiver)
    while use.exists, program[version].operation == .write, use.index - version.index < Limits.precedingStoreDistance {
      guard program[version].name != name else {
        let between: [Value] = (version.index..<use.index).map(Value.init).filter { program[$0].operation == .call }
        let isInterrupted: Bool = between.contains { program.resolve($0).type == nil && program.resolve($0).isProject }
        return isInterrupted || program.function(of: version) != program.function(of: use)
          ? nil : program.arguments(of: version).last
      }
      guard program[version].base.exists else { break }
      version = program.definition(of: program[version].base)
    }
    return nil
  }

  /// Follows `$name` into the control or child view that writes through it.
  private func followBinding(_ binding: Value, _ state: State) {
    for version in flow.versions(of: binding) {
      for call in program.users(of: version) where program[call].operation == .call && program[call].base != version {
        let operand: Operand? = program.operands(of: call).first { $0.value == version }
        if let field = operand.flatMap({ program.memberwiseField(for: $0, of: call) }) {
          go(cell(field, state))
        } else if !program.resolve(call).isProject {
          go(paths.pushing(.argument(.max), on: .whole).map { state.at(version, $0) })
        }
      }
    }
  }
}
