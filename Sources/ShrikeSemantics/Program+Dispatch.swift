import ShrikeIR

/// The code that a read, write or call may really reach.
package struct Targets {
  /// The functions that have a body.
  package var functions: [FunctionID] = []
  package var variables: [VariableID] = []
}

/// All uses of one name, under what they reach.
final class NameUses {
  var functions: [FunctionID: [Value]] = [:]
  var variables: [VariableID: [Value]] = [:]
  var constructions: [DeclarationID: [Value]] = [:]
}

extension Program {
  /// What a use reaches, with protocol requirements and overrides replaced by their implementations.
  package func targets(of value: Value) -> Targets {
    if let known = dispatched[value] { return known }
    let resolution: Resolution = resolve(value)
    var targets: Targets = Targets(functions: resolution.functions, variables: resolution.variables)
    if resolution.type == nil, resolution.isProject, !self[value].flags.contains(.isSuper),
      let receiver = resolution.receiver?.declaration, let descendants = subtypes[receiver]
    {
      let concrete: [Home]? = self[value].base.ifExists.flatMap { concreteTypes(of: $0, depth: 0) }
      let isAbstract: Bool = self[receiver].kind == .interface
      targets = implementations(of: resolution, in: concrete ?? (isAbstract ? [] : [.project(receiver)]) + descendants)
      if targets.functions.isEmpty { targets.functions = resolution.functions }
      if targets.variables.isEmpty { targets.variables = resolution.variables }
    }
    targets.functions.removeAll { self[$0].modifiers.contains(.isRequirement) }
    dispatched.set(targets, for: value)
    return targets
  }

  /// The calls of a function and the references to it; of an accessor, the reads or writes of its variable.
  package func uses(of id: FunctionID) -> [Value] {
    let function: Function = self[id]
    switch function.kind {
    case .function:
      return uses(named: function.name).functions[id] ?? []
    case .initializer:
      guard let home = home(of: function.owner) else { return [] }
      var homes: [Home] = [home]
      if case .project(let declaration) = home { homes += subtypes[declaration] ?? [] }
      return constructorNames(of: homes).flatMap { uses(named: $0).functions[id] ?? [] }
    case .getter, .setter:
      return accesses(of: function.variable).filter { isWrite($0) == (function.kind == .setter) }
    case .observer:
      return accesses(of: function.variable).filter(isWrite)
    case .closure, .initialValue, .wrapper, .topLevel:
      return []
    }
  }

  /// The reads, writes and calls of a variable.
  package func accesses(of id: VariableID) -> [Value] {
    if let known = variableAccesses[id] { return known }
    let name: Symbol = self[id].name
    let storage: Symbol = self[id].wrapper.exists ? symbol("_" + text(name)) : .absent
    let accesses: [Value] = [name, storage].flatMap { uses(named: $0).variables[id] ?? [] }
    variableAccesses.set(accesses, for: id)
    return accesses
  }

  /// The calls that make an instance of a type.
  package func constructions(of declaration: DeclarationID) -> [Value] {
    if let known = typeConstructions[declaration] { return known }
    let calls: [Value] = constructorNames(of: [.project(declaration)]).flatMap {
      uses(named: $0).constructions[declaration] ?? []
    }
    typeConstructions.set(calls, for: declaration)
    return calls
  }

  package func isWrite(_ value: Value) -> Bool {
    self[value].operation == .write || self[value].operation == .subscriptWrite
  }

  private func constructorNames(of homes: [Home]) -> [Symbol] {
    let names: [String] = homes.map { String(name(of: $0).split(separator: ".").last ?? "") } + ["init", "Self"]
    var seen: Set<String> = []
    return names.filter { seen.insert($0).inserted }.map(symbol)
  }

  private func uses(named name: Symbol) -> NameUses {
    guard name.exists else { return NameUses() }
    if let known = nameUses[name] { return known }
    let result: NameUses = NameUses()
    for value in occurrences(of: name) where self[value].form != .plain {
      let targets: Targets = targets(of: value)
      for function in targets.functions { result.functions[function, default: []].append(value) }
      for variable in targets.variables { result.variables[variable, default: []].append(value) }
      if self[value].operation == .call, let declaration = resolve(value).type?.declaration {
        result.constructions[declaration, default: []].append(value)
      }
    }
    nameUses.set(result, for: name)
    return result
  }

  private func implementations(of resolution: Resolution, in homes: [Home]) -> Targets {
    var functions: Set<FunctionID> = []
    var variables: Set<VariableID> = []
    for home in homes {
      for declared in resolution.functions {
        let labels: [Symbol] = parameters(of: declared).map(\.label)
        functions.formUnion(
          lookUp(self[declared].name, in: home) { member -> FunctionID? in
            guard case .function(let id) = member, !self[id].modifiers.contains(.isRequirement) else { return nil }
            return parameters(of: id).map(\.label) == labels ? id : nil
          })
      }
      for declared in resolution.variables.prefix(1) {
        variables.formUnion(
          lookUp(self[declared].name, in: home) { member -> VariableID? in
            if case .variable(let id) = member, !self[id].modifiers.contains(.isRequirement) { id } else { nil }
          })
      }
    }
    return Targets(functions: functions.sorted(), variables: variables.sorted())
  }

  /// The types that a value can have at run time, if all the places that make it are in sight. This uses static
  /// resolution only, so that dispatch never depends on itself.
  private func concreteTypes(of value: Value, depth: Int) -> [Home]? {
    let instruction: Instruction = self[value]
    if instruction.form == .null { return [] }
    guard depth < Limits.concreteTypeDepth else { return nil }
    if let home = type(of: value).home, case .project(let id) = home, subtypes[id] == nil {
      return self[id].kind == .interface ? nil : [home]
    }
    var inputs: [Value]?
    switch instruction.operation {
    case .bind, .cast, .update, .write:
      return instruction.base.exists ? concreteTypes(of: instruction.base, depth: depth) : nil
    case .merge:
      inputs = arguments(of: value)
    case .call:
      return resolve(value).type?.home.map { [$0] }
    case .read:
      inputs = resolve(value).variables.first.flatMap(storedValues)
    case .parameter:
      inputs = passedValues(for: value)
    default:
      return nil
    }
    guard let inputs, !inputs.isEmpty, inputs.count <= Limits.concreteTypeFanIn else { return nil }
    var homes: [Home] = []
    for input in inputs {
      guard let found = concreteTypes(of: input, depth: depth + 1) else { return nil }
      homes += found.filter { !homes.contains($0) }
    }
    return homes.isEmpty ? nil : homes
  }

  private func storedValues(of id: VariableID) -> [Value]? {
    let variable: Variable = self[id]
    guard variable.kind == .stored, !variable.wrapper.exists, !variable.modifiers.contains(.isRequirement) else {
      return nil
    }
    var values: [Value] = variable.initialValue.ifExists.map(results) ?? []
    if variable.modifiers.contains(.isLet), !values.isEmpty { return values.filter(\.exists) }
    let writes: [Value] = occurrences(of: variable.name).filter {
      self[$0].operation == .write && !self[$0].flags.contains(.writesBack)
    }
    values += writes.filter { resolve($0).variables.contains(id) }.flatMap(arguments)
    if variable.owner.exists, self[variable.owner].kind == .structure {
      values += staticCalls(named: self[variable.owner].name).compactMap { memberwiseArgument(variable.name, of: $0) }
    }
    return values.filter(\.exists)
  }

  private func passedValues(for parameter: Value) -> [Value]? {
    let id: FunctionID = function(of: parameter)
    guard self[id].kind == .initializer else { return nil }
    let calls: [Value] = staticCalls(named: self[self[id].owner].name).filter { resolve($0).functions.contains(id) }
    let position: Int = Int(self[parameter].index)
    let defaults: [Value] = parameters(of: id)[position].defaultValue.ifExists.map { [$0] } ?? []
    return calls.isEmpty ? defaults : calls.flatMap { arguments(at: $0, for: position, of: id) }
  }

  private func staticCalls(named name: Symbol) -> [Value] {
    occurrences(of: name).filter { self[$0].operation == .call }
  }
}
