// Walks from the entry points by name, without resolving calls: a function is reached once reached code uses its name
// with its labels, and also names its type. So a call that cannot be resolved never makes live code look dead.

import ShrikeIR

/// One walk over everything that a product's entry points lead to.
final class ReachedCode: ProgramPart {
  private lazy var entryPoints: EntryPoints = EntryPoints(program)
  // Not lazy, because a lazy array is copied whenever it is changed.
  private var isReached: [Bool]
  private var isNamed: [Bool]
  private var isTypeUsed: [Bool]
  private var isReferenceSeen: [Bool]
  private var isNameSeen: [Bool]
  /// For each name, the functions that no use has fitted yet.
  private var unnamed: [[FunctionID]]
  private var pending: [FunctionID] = []

  override init(_ program: Program) {
    isReached = Array(repeating: false, count: program.code.functions.count)
    isNamed = isReached
    isTypeUsed = Array(repeating: false, count: program.code.declarations.count)
    isReferenceSeen = Array(repeating: false, count: program.code.types.count)
    isNameSeen = Array(repeating: false, count: program.code.strings.count)
    unnamed = Array(repeating: [], count: program.code.strings.count)
    super.init(program)
  }

  /// For each function, whether it is reached.
  func functions() -> [Bool] {
    for id in program.code.functions.ids where entryPoints.isRoot(id) { name(id) }
    for id in program.code.declarations.ids where entryPoints.isRoot(id) { use(id) }
    while let function = pending.popLast() {
      use(program[function].resultType)
      for value in program[function].body {
        let instruction: Instruction = program[value]
        use(instruction.type)
        if instruction.operation.usesName, instruction.name.exists { visit(value) }
      }
    }
    return isReached
  }

  private func visit(_ value: Value) {
    let symbol: Symbol = program[value].name
    if !isNameSeen[symbol.index] {
      isNameSeen[symbol.index] = true
      program.indexes.types[symbol].forEach(use)
      for id in program.indexes.variables[symbol] {
        let variable: Variable = program[id]
        use(variable.type)
        for function in [variable.getter, variable.initialValue, variable.wrapperFunction] where function.exists {
          name(function)
        }
      }
      for function in program.indexes.functions[symbol] where !isNamed[function.index] {
        unnamed[symbol.index].append(function)
      }
      for id in program.indexes.variables[symbol] {
        if let setter = program[id].setter.ifExists, !isNamed[setter.index] { unnamed[symbol.index].append(setter) }
      }
    }
    guard !unnamed[symbol.index].isEmpty else { return }
    let waiting: [FunctionID] = unnamed[symbol.index]
    let fitting: [FunctionID] = waiting.count > Limits.overloads ? waiting : waiting.filter { fits($0, value) }
    guard !fitting.isEmpty else { return }
    fitting.forEach(name)
    unnamed[symbol.index] = fitting.count == waiting.count ? [] : waiting.filter { !isNamed[$0.index] }
  }

  /// Whether a use may run a function. A binding or key path may lead to a setter, so only a plain read does not.
  private func fits(_ function: FunctionID, _ use: Value) -> Bool {
    guard program[function].kind != .setter else {
      return program[use].operation != .read || program[program.function(of: use)].name == program[use].name
        || isProjected(use)
    }
    guard program[use].operation == .call else { return true }
    let labels: ArraySlice<Parameter> = program.code.parameters[program[function].parameters]
    return program.operands(of: use).allSatisfy { operand in
      !operand.label.exists || labels.contains { $0.label == operand.label }
    }
  }

  private func isProjected(_ read: Value) -> Bool {
    program[read].flags.contains(.isProjected) || (program[read].form == .member && isProjected(program[read].base))
  }

  private func name(_ function: FunctionID) {
    isNamed[function.index] = true
    if program[function].owner.ifExists.map({ isTypeUsed[$0.index] }) ?? true { reach(function) }
  }

  private func reach(_ function: FunctionID) {
    guard !isReached[function.index] else { return }
    isReached[function.index] = true
    pending.append(function)
  }

  private func use(_ id: DeclarationID) {
    guard !isTypeUsed[id.index] else { return }
    isTypeUsed[id.index] = true
    for function in program.indexes.functionsByOwner[id] where isNamed[function.index] { reach(function) }
    for variable in program.indexes.variablesByOwner[id] { use(program[variable].type) }
    for supertype in program.code.typeArguments[program[id].inherited] { use(supertype.type) }
    if program[id].kind == .alias { use(program[id].target) }
    if program[id].kind != .extending { hierarchy.declarations(of: .project(id)).forEach(use) }
  }

  private func use(_ id: TypeReferenceID) {
    guard id.exists, !isReferenceSeen[id.index] else { return }
    isReferenceSeen[id.index] = true
    let reference: TypeReference = program.code.types[id]
    if reference.kind == .named, reference.name.exists, !isNameSeen[reference.name.index] {
      program.indexes.types[reference.name].forEach(use)
    }
    use(reference.qualifier)
    for argument in program.code.typeArguments[reference.arguments] { use(argument.type) }
  }
}
