import ShrikeIR

/// The code that a read, write or call may really reach.
struct Targets {
  /// The functions that have a body.
  var functions: [FunctionID] = []
  var variables: [VariableID] = []
  /// Shared by the calls of one requirement that has very many implementations, so that they are worked out once.
  var dispatch: Int?
}

/// All uses of one name, under what they reach.
final class NameUses {
  var functions: [FunctionID: [Value]] = [:]
  var variables: [VariableID: [Value]] = [:]
  var constructions: [DeclarationID: [Value]] = [:]
  /// The calls of each shared dispatch, which `functions` leaves out, and the dispatches that reach each function.
  var dispatchCalls: [Int: [Value]] = [:]
  var dispatches: [FunctionID: [Int]] = [:]
}

/// What decides the targets of a use whose receiver may be any subtype.
private struct DispatchKey: Hashable {
  let receiver: DeclarationID
  let functions: [FunctionID]
  let variables: [VariableID]
}

/// Links uses to the code that they run, and back.
final class CallGraph: ProgramPart {
  /// The calls of each `callAsFunction`, which are written with the name of a value.
  private lazy var valueCalls: [FunctionID: [Value]] = program.indexes.calls.filter { call in
    (program[call].form == .plain || !hierarchy.variables(named: program[call].name).isEmpty)
      && resolver.resolve(call).callsValue
  }.reduce(into: [:]) { calls, call in
    for function in targets(of: call).functions { calls[function, default: []].append(call) }
  }

  private let dispatched: Memo<Instruction, Targets>
  private let noUses: NameUses = NameUses()
  private var sharedTargets: [DispatchKey: Targets] = [:]
  private lazy var nameUses: Memo<String, NameUses> = Memo(for: program.code.strings)
  private lazy var nameChanges: Memo<String, NameUses> = Memo(for: program.code.strings)
  private lazy var callAsFunction: Symbol = program.symbol("callAsFunction")
  private lazy var withLock: Symbol = program.symbol("withLock")
  private lazy var stores: Memo<Variable, [Value]?> = Memo(for: program.code.variables)
  private lazy var variableAccesses: Memo<Variable, [Value]> = Memo(for: program.code.variables)
  private lazy var unnamedUses: Memo<Function, [Value]> = Memo(for: program.code.functions)
  private lazy var typeConstructions: Memo<TypeDeclaration, [Value]> = Memo(for: program.code.declarations)

  override init(_ program: Program) {
    dispatched = Memo(for: program.code.instructions)
    super.init(program)
  }

  /// What a use reaches, with protocol requirements and overrides replaced by their implementations.
  func targets(of value: Value) -> Targets {
    let resolution: Resolution = resolver.resolve(value)
    return resolution.isFinal
      ? Targets(functions: resolution.functions, variables: resolution.variables) : dispatch(of: value, resolution)
  }

  @inline(never)
  private func dispatch(of value: Value, _ resolution: Resolution) -> Targets {
    if let known = dispatched[value] { return known }
    var targets = Targets(functions: resolution.functions, variables: resolution.variables)
    var key: DispatchKey?
    if resolution.type == nil, !program[value].flags.contains(.isSuper),
      let receiver = resolution.receiver?.declaration, let descendants = hierarchy.subtypes[receiver]
    {
      let concrete: [Nominal]? = (resolution.callsValue ? nil : program[value].base.ifExists).flatMap {
        concreteTypes(of: $0, depth: 0)
      }
      if concrete == nil {
        key = DispatchKey(receiver: receiver, functions: resolution.functions, variables: resolution.variables)
      }
      if let shared = key.flatMap({ sharedTargets[$0] }) {
        dispatched.set(shared, for: value)
        return shared
      }
      let isAbstract: Bool = program[receiver].kind == .interface
      targets = implementations(of: resolution, in: concrete ?? (isAbstract ? [] : [.project(receiver)]) + descendants)
      if targets.functions.isEmpty { targets.functions = resolution.functions }
      if targets.variables.isEmpty { targets.variables = resolution.variables }
    }
    if targets.functions.contains(where: { program[$0].modifiers.contains(.isRequirement) }) {
      targets.functions.removeAll { program[$0].modifiers.contains(.isRequirement) }
    }
    if let key {
      let isWide: Bool = targets.functions.count > Limits.implementations && resolution.functions.count == 1
      if isWide { targets.dispatch = sharedTargets.count }
      sharedTargets[key] = targets
    }
    dispatched.set(targets, for: value)
    return targets
  }

  /// The calls of a function and the references to it; of an accessor, the reads or writes of its variable.
  func uses(of id: FunctionID) -> [Value] {
    let function: Function = program[id]
    switch function.kind {
    case .function where function.name == callAsFunction:
      return valueCalls[id] ?? []
    case .function:
      let (own, shared) = splitUses(of: id)
      return own.isEmpty && shared.count == 1 ? shared[0].calls : (own + shared.flatMap(\.calls)).sorted()
    case .initializer:
      guard let nominal = typeNames.nominal(of: function.owner) else { return [] }
      var nominals: [Nominal] = [nominal]
      if case .project(let declaration) = nominal { nominals += hierarchy.subtypes[declaration] ?? [] }
      return constructorNames(of: nominals).flatMap { uses(named: $0).functions[id] ?? [] }
    case .getter:
      return accesses(of: function.variable).filter { !program.isWrite($0) }
    case .setter, .observer:
      return changes(of: function.variable).filter(program.isWrite)
    case .closure, .initialValue, .wrapper, .topLevel:
      return []
    }
  }

  /// The same uses, apart from those that the function shares with very many other implementations.
  func splitUses(of id: FunctionID) -> (own: [Value], shared: [(dispatch: Int, calls: [Value])]) {
    guard program[id].kind == .function, program[id].name != callAsFunction else {
      return (unnamedUses.value(for: id) { uses(of: id) }, [])
    }
    let all: NameUses = uses(named: program[id].name)
    return (all.functions[id] ?? [], all.dispatches[id, default: []].map { ($0, all.dispatchCalls[$0] ?? []) })
  }

  /// The reads, writes and calls of a variable.
  func accesses(of id: VariableID) -> [Value] {
    variableAccesses.value(for: id) { names(of: id).flatMap { uses(named: $0).variables[id] ?? [] } }
  }

  /// Those of them that may change it: writes, bindings, and the reads of a lock that is then opened. Most uses are
  /// plain reads, and this spares resolving them.
  func changes(of id: VariableID) -> [Value] {
    names(of: id).flatMap { name in
      nameChanges.value(for: name) { classify(program.occurrences(of: name).filter(mayChangeVariable)) }.variables[id]
        ?? []
    }
  }

  private func mayChangeVariable(_ use: Value) -> Bool {
    program.isWrite(use) || program.isBinding(use)
      || (withLock.exists && program.users(of: use).contains { program[$0].name == withLock })
  }

  /// A variable's name, and that of the storage behind its wrapper.
  private func names(of id: VariableID) -> [Symbol] {
    let storage: Symbol = program[id].wrapper.exists ? program.symbol("_" + program.text(program[id].name)) : .absent
    return [program[id].name, storage].filter { $0.exists }
  }

  /// The calls that make an instance of a type.
  func constructions(of declaration: DeclarationID) -> [Value] {
    if let known = typeConstructions[declaration] { return known }
    let calls: [Value] = constructorNames(of: [.project(declaration)]).flatMap {
      uses(named: $0).constructions[declaration] ?? []
    }
    typeConstructions.set(calls, for: declaration)
    return calls
  }

  private func constructorNames(of nominals: [Nominal]) -> [Symbol] {
    let names: [Symbol] = nominals.map { nominal in
      guard case .project(let id) = nominal else {
        return program.symbol(String(program.name(of: nominal).split(separator: ".").last ?? ""))
      }
      return program[id].name
    }
    var seen: Set<Symbol> = []
    return (names + [program.symbol("init"), program.symbol("Self")]).filter { seen.insert($0).inserted }
  }

  private func uses(named name: Symbol) -> NameUses {
    name.exists ? nameUses.value(for: name) { classify(program.occurrences(of: name)) } : noUses
  }

  private func classify(_ uses: some Sequence<Value>) -> NameUses {
    let result = NameUses()
    // A pass of its own lets the processor fetch the scattered instructions side by side.
    for value in uses.filter({ program[$0].form != .plain }) {
      let resolution: Resolution = resolver.resolve(value)
      guard resolution.isProject else { continue }
      let targets: Targets = targets(of: value)
      if let dispatch = targets.dispatch, program[targets.functions[0]].kind == .function {
        if result.dispatchCalls[dispatch] == nil {
          for function in targets.functions { result.dispatches[function, default: []].append(dispatch) }
        }
        result.dispatchCalls[dispatch, default: []].append(value)
      } else {
        for function in targets.functions { result.functions[function, default: []].append(value) }
      }
      for variable in targets.variables { result.variables[variable, default: []].append(value) }
      if program[value].operation == .call, let declaration = resolution.type?.declaration {
        result.constructions[declaration, default: []].append(value)
      }
    }
    return result
  }

  private func implementations(of resolution: Resolution, in nominals: [Nominal]) -> Targets {
    var functions: Set<FunctionID> = []
    var variables: Set<VariableID> = []
    for nominal in nominals {
      for declared in resolution.functions {
        let labels: [Symbol] = program.parameters(of: declared).map(\.label)
        functions.formUnion(
          hierarchy.lookUp(program[declared].name, in: nominal) { member -> FunctionID? in
            guard case .function(let id) = member, !program[id].modifiers.contains(.isRequirement) else { return nil }
            return program.parameters(of: id).map(\.label) == labels ? id : nil
          })
      }
      for declared in resolution.variables.prefix(1) {
        variables.formUnion(
          hierarchy.lookUp(program[declared].name, in: nominal) { member -> VariableID? in
            if case .variable(let id) = member, !program[id].modifiers.contains(.isRequirement) { id } else { nil }
          })
      }
    }
    return Targets(functions: functions.sorted(), variables: variables.sorted())
  }

  /// The types that a value can have at run time, if all the places that make it are in sight. This uses static
  /// resolution only, so that dispatch never depends on itself.
  private func concreteTypes(of value: Value, depth: Int) -> [Nominal]? {
    let instruction: Instruction = program[value]
    if instruction.form == .null { return [] }
    guard depth < Limits.concreteTypeDepth else { return nil }
    // The inferred type of a choice is only that of its first arm.
    let isChoice: Bool = instruction.operation == .phi || instruction.operation == .merge
    if !isChoice, case .project(let id)? = inference.type(of: value).nominal, hierarchy.subtypes[id] == nil {
      return program[id].kind == .interface ? nil : [.project(id)]
    }
    var inputs: [Value]?
    switch instruction.operation {
    case .bind, .cast, .update, .write:
      return instruction.base.exists ? concreteTypes(of: instruction.base, depth: depth) : nil
    case .merge, .phi:
      inputs = program.arguments(of: value).filter(\.exists)
    case .call:
      return resolver.resolve(value).type?.nominal.map { [$0] }
    case .read:
      inputs = resolver.resolve(value).variables.first.flatMap { id in stores.value(for: id) { storedValues(of: id) } }
    case .parameter:
      inputs = passedValues(for: value)
    default:
      return nil
    }
    guard let inputs, !inputs.isEmpty, inputs.count <= Limits.concreteTypeFanIn else { return nil }
    var nominals: [Nominal] = []
    for input in inputs {
      guard let found = concreteTypes(of: input, depth: depth + 1) else { return nil }
      nominals += found.filter { !nominals.contains($0) }
    }
    return nominals.isEmpty ? nil : nominals
  }

  private func storedValues(of id: VariableID) -> [Value]? {
    let variable: Variable = program[id]
    guard variable.kind == .stored, !variable.wrapper.exists, !variable.modifiers.contains(.isRequirement) else {
      return nil
    }
    var values: [Value] = variable.initialValue.ifExists.map(program.results) ?? []
    if variable.modifiers.contains(.isLet), !values.isEmpty { return values.filter(\.exists) }
    let writes: [Value] = program.occurrences(of: variable.name).filter {
      program[$0].operation == .write && !program[$0].flags.contains(.writesBack)
    }
    values += writes.filter { resolver.resolve($0).variables.contains(id) }.flatMap(program.arguments)
    if variable.owner.exists, program[variable.owner].kind == .structure {
      values += staticCalls(named: program[variable.owner].name).compactMap {
        signatures.memberwiseArgument(variable.name, of: $0)
      }
    }
    return values.filter(\.exists)
  }

  private func passedValues(for parameter: Value) -> [Value]? {
    let id: FunctionID = program.function(of: parameter)
    guard program[id].kind == .initializer else { return nil }
    let calls: [Value] = staticCalls(named: program[program[id].owner].name).filter {
      resolver.resolve($0).functions.contains(id)
    }
    let position = Int(program[parameter].index)
    let defaults: [Value] = program.parameters(of: id)[position].defaultValue.ifExists.map { [$0] } ?? []
    return calls.isEmpty ? defaults : calls.flatMap { signatures.arguments(at: $0, for: position, of: id) }
  }

  private func staticCalls(named name: Symbol) -> [Value] {
    program.occurrences(of: name).filter { program[$0].operation == .call }
  }

  /// The functions that a use runs: callees, accessors and observers.
  func callees(of use: Value) -> [FunctionID] { callees(of: use, limit: Limits.dispatchTargets) }

  /// The same, but none if a call has more implementations than `limit`.
  func callees(of use: Value, limit: Int) -> [FunctionID] {
    guard program.isWrite(use) else {
      let bodies: [FunctionID] = bodies(of: use)
      return bodies.count <= limit ? bodies : []
    }
    return targets(of: use).variables.prefix(Limits.dispatchTargets).flatMap { variable -> [FunctionID] in
      let observers: [FunctionID] = typeNames.nominal(of: program[variable].owner).map(hierarchy.functions(of:)) ?? []
      return (program[variable].setter.ifExists.map { [$0] } ?? [])
        + observers.filter { program[$0].kind == .observer && program[$0].variable == variable }
    }
  }

  /// The closures and named functions among a call's arguments.
  func handlers(passedTo call: Value) -> [FunctionID] {
    program.arguments(of: call).flatMap(functions(meantBy:))
  }

  func functions(meantBy value: Value) -> [FunctionID] {
    let made: Value = program.definition(of: value)
    if program[made].operation == .closure { return [program[made].function] }
    return program[made].operation == .read ? targets(of: made).functions : []
  }

  /// The functions, getters or closure that a use may run.
  func bodies(of use: Value) -> [FunctionID] {
    let instruction: Instruction = program[use]
    guard instruction.operation.usesName else { return [] }
    if instruction.form == .plain, !resolver.resolve(use).callsValue {
      return program[program.definition(of: instruction.base)].function.ifExists.map { [$0] } ?? []
    }
    let targets: Targets = targets(of: use)
    return instruction.operation == .call
      ? targets.functions : targets.variables.compactMap { program[$0].getter.ifExists }
  }

  /// The one function, getter or closure that a use runs, if that is certain.
  func onlyBody(of use: Value) -> FunctionID? {
    let bodies: [FunctionID] = bodies(of: use)
    return bodies.count == 1 ? bodies[0] : nil
  }
}
