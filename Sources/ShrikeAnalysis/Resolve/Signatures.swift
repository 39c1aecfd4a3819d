import ShrikeIR

/// Matches a call's arguments with a function's parameters, and picks among overloads.
final class Signatures: ProgramPart {
  private struct Slot: QuickKey {
    let call: Value
    let function: FunctionID
    let position: Int

    var hashWord: UInt64 { call.hashWord.mixing(position << 32).mixing(function.index) }
  }

  private var passedValues: QuickMap<Slot, [Value]> = [:]
  private lazy var omitsFirstLabels: Bool = hasSwift2Signatures()

  /// For each operand of a call, subscript or assignment, the position of the parameter that takes it, or -1 for an
  /// operand that only the compiler passes. Nil if the function cannot be called so.
  func parameterPositions(of function: FunctionID, at call: Value) -> [Int]? {
    var positions: [Int] = []
    positions.reserveCapacity(program[call].operands.count)
    return match(function, at: call) { positions.append($0) } ? positions : nil
  }

  /// Gives `place` each of those positions, and returns whether all fit.
  private func match(_ function: FunctionID, at call: Value, place: (Int) -> Void) -> Bool {
    let instruction: Instruction = program[call]
    var operands: Run<Operand> = instruction.operands
    if program[function].kind == .closure {
      operands.indices.forEach(place)
      return true
    }
    if program[function].kind == .getter, instruction.operation == .subscriptWrite, !operands.isEmpty {
      operands.length -= 1
    }
    let parameters: Run<Parameter> = program[function].parameters
    func parameter(_ position: Int) -> Parameter { program.code.parameters[parameters[position]] }
    var next: Int = 0
    for index in operands.indices {
      let operand: Operand = program.code.operands[operands[index]]
      if next > 0, !operand.label.exists, parameter(next - 1).modifiers.contains(.isVariadic),
        !program.isTrailingClosure(operand.value)
      {
        place(next - 1)
        continue
      }
      var position: Int = next
      while position < parameters.count, !takes(parameter(position), operand), mayBeLeftOut(parameter(position)) {
        position += 1
      }
      if position < parameters.count, takes(parameter(position), operand) {
        place(position)
        next = position + 1
      } else if instruction.flags.contains(.isImplicit), index == 0 {
        // A wrapper only gets `wrappedValue:` if its property has an initial value.
        place(-1)
      } else {
        return false
      }
    }
    return (next..<parameters.count).allSatisfy { mayBeLeftOut(parameter($0)) }
  }

  /// What a call passes for a parameter: its arguments, or else the default value.
  func arguments(at call: Value, for position: Int, of function: FunctionID) -> [Value] {
    let key = Slot(call: call, function: function, position: position)
    if let known = passedValues[key] { return known }
    let values: [Value] = findArguments(at: call, for: position, of: function)
    passedValues.set(values, for: key)
    return values
  }

  private func findArguments(at call: Value, for position: Int, of function: FunctionID) -> [Value] {
    var (passed, index): ([Value], Int) = ([], 0)
    let fits: Bool = match(function, at: call) { taker in
      if taker == position { passed.append(program.argument(at: index, of: call)) }
      index += 1
    }
    if !fits { passed = [] }
    let parameters: Run<Parameter> = program[function].parameters
    guard passed.isEmpty, position < parameters.count else { return passed }
    return program.code.parameters[parameters[position]].defaultValue.ifExists.map { [$0] } ?? []
  }

  /// The argument that a memberwise initializer stores in the field `name`.
  func memberwiseArgument(_ name: Symbol, of call: Value) -> Value? {
    program.operands(of: call).first { memberwiseField(for: $0, of: call).map { program[$0].name } == name }?.value
  }

  /// The field that a memberwise initializer stores this argument in.
  func memberwiseField(for operand: Operand, of call: Value) -> VariableID? {
    let resolution: Resolution = resolver.resolve(call)
    guard resolution.functions.isEmpty, let declaration = resolution.type?.declaration,
      program[declaration].kind == .structure
    else { return nil }
    let fields: [VariableID] = hierarchy.fields(of: declaration)
    guard program.isTrailingClosure(operand.value) else { return fields.first { program[$0].name == operand.label } }
    let labels: [Symbol] = program.operands(of: call).map(\.label)
    return fields.first { field in
      if case .function = inference.type(of: field) { !labels.contains(program[field].name) } else { false }
    }
  }

  func accepts(_ function: FunctionID, _ call: Value) -> Bool {
    match(function, at: call) { _ in }
  }

  /// The overloads whose parameter types fit the arguments best, or all of them if none fits.
  func bestOverloads(_ candidates: [FunctionID], for call: Value) -> [FunctionID] {
    let extendsPlatform: Bool = candidates.contains { typeNames.selfType(in: program[$0].owner).externalName != nil }
    guard candidates.count > 1 || extendsPlatform else { return candidates }
    let fitting: [(function: FunctionID, exact: Int)] = candidates.compactMap { function in
      let types: [(given: SwiftType, wanted: SwiftType)] = typedArguments(at: call, for: function)
      guard types.allSatisfy({ mayPass($0.given, as: $0.wanted) }) else { return nil }
      return (function, types.count { isExactly($0.given, $0.wanted) })
    }
    let best: Int? = fitting.map(\.exact).max()
    // Where an extension's overload does not fit, the SDK's own is meant.
    return fitting.isEmpty && !extendsPlatform ? candidates : fitting.filter { $0.exact == best }.map(\.function)
  }

  /// The type of each argument that has one of its own, with that of the parameter which takes it.
  private func typedArguments(at call: Value, for function: FunctionID) -> [(given: SwiftType, wanted: SwiftType)] {
    let parameters: [Parameter] = program.parameters(of: function)
    return zip(parameterPositions(of: function, at: call) ?? [], program.arguments(of: call))
      .filter { $0 >= 0 && hasOwnType($1) }
      .map { (inference.type(of: $1), inference.type(of: parameters[$0].value)) }
  }

  /// The compiler prefers such an overload. A container's content and a number's width are too often only guessed.
  private func isExactly(_ argument: SwiftType, _ parameter: SwiftType) -> Bool {
    guard case .named(let given, _) = argument, case .named(let wanted, _) = parameter else { return false }
    return given == wanted && !argument.isUnknown && argument.element == nil && !traits.isPlain(argument)
  }

  /// The parameter of `callee` that takes one of a call's arguments.
  func parameter(taking argument: Value, at call: Value, of callee: FunctionID) -> Value? {
    guard let index = program.position(of: argument, in: call),
      let position = parameterPositions(of: callee, at: call)?[index], position >= 0
    else { return nil }
    return program.parameters(of: callee)[position].value
  }

  private func takes(_ parameter: Parameter, _ operand: Operand) -> Bool {
    guard program.isTrailingClosure(operand.value) else {
      return parameter.label == operand.label
        || (!operand.label.exists && omitsFirstLabels && program[parameter.value].index == 0)
    }
    switch inference.type(of: parameter.value) {
    case .function: return !parameter.modifiers.contains(.isAutoclosure)
    case .named(.project, _): return false
    default: return !mayBeLeftOut(parameter)
    }
  }

  /// Whether the code is Swift 2, which shows in how it spells the SDK's delegate methods.
  private func hasSwift2Signatures() -> Bool {
    ["application", "tableView"].flatMap(hierarchy.functions(named:)).contains {
      program.parameters(of: $0).first?.label == program[$0].name
    }
  }

  private func mayBeLeftOut(_ parameter: Parameter) -> Bool {
    !parameter.modifiers.isDisjoint(with: [.hasDefault, .isVariadic])
  }

  /// Whether a value's type can be found without knowing the call that takes it.
  private func hasOwnType(_ value: Value) -> Bool {
    let instruction: Instruction = program[value]
    switch instruction.operation {
    case .bind, .cast, .selfParameter: return true
    case .parameter: return instruction.type.exists
    case .literal, .template: return instruction.form == .string
    case .merge: return program.arguments(of: value).allSatisfy(hasOwnType)
    case .read, .call: return instruction.form == .bare || (instruction.form == .member && hasOwnType(instruction.base))
    default: return false
    }
  }

  private func mayPass(_ argument: SwiftType, as parameter: SwiftType) -> Bool {
    guard case .named(let given, _) = argument, case .named(let wanted, _) = parameter, !argument.isUnknown else {
      return true
    }
    if given == wanted, let element = argument.element, let wantedElement = parameter.element {
      return mayPass(element, as: wantedElement)
    }
    if hierarchy.lineage(of: given).contains(wanted) { return true }
    // Little is known of the SDK's protocols, so only the project's types and plain values rule an overload out.
    func isConcrete(_ type: SwiftType) -> Bool {
      type.externalName.map {
        PlatformTypes.plain.contains($0) || ["String", "Data", "URL", "URLRequest", "Array", "Dictionary"].contains($0)
      } ?? true
    }
    // A library's own literal type, such as a query, is no `String`.
    if parameter.externalName == "String", PlatformTypes.boundQueries.contains(argument.externalName ?? "") {
      return false
    }
    let areNumbers: Bool = [argument, parameter].allSatisfy {
      $0.externalName.map(PlatformTypes.plain.contains) == true
    }
    return areNumbers || !isConcrete(parameter) || !isConcrete(argument)
  }
}
