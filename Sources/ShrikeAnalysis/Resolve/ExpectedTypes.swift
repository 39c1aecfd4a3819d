import ShrikeIR

/// Infers the type of a value from where it is used.
final class ExpectedTypes: ProgramPart {
  /// The type that the surrounding code wants, which gives `.member` and closure parameters theirs.
  func expectedType(of value: Value) -> SwiftType {
    guard let user = program.users(of: value).first else {
      let parameter: Parameter? = program.parameters(of: program.function(of: value)).first { $0.defaultValue == value }
      return parameter.map { inference.type(of: $0.value) } ?? .unknown
    }
    guard user > value else { return .unknown }
    let instruction: Instruction = program[user]
    var others: [Value] {
      instruction.operands.count <= 4
        ? program.arguments(of: user).filter { $0 != value && $0.exists && program[$0].form != .leadingDot } : []
    }
    switch instruction.operation {
    case .bind, .cast:
      if program.name(of: user) == "self" { return typeNames.selfType(in: program[program.function(of: user)].owner) }
      return typeNames.type(instruction.type, in: program.scope(of: program.function(of: user)))
    case .exit:
      return typeNames.type(
        program[program.function(of: user)].resultType, in: program.scope(of: program.function(of: user)))
    case .write:
      if let variable = resolver.resolve(user).variables.first { return inference.type(of: variable) }
      return program.name(of: user) == "queryItems" ? .external("Array", .external("URLQueryItem")) : .unknown
    case .call, .read:
      return instruction.base == value ? expectedType(of: user) : expectedType(ofArgument: value, to: user)
    case .operatorCall:
      return inference.firstKnownType(others)
    case .phi, .merge:
      let expected: SwiftType = expectedType(of: user)
      return expected.isUnknown && instruction.operation == .merge ? inference.firstKnownType(others) : expected
    case .array:
      let expected: SwiftType = expectedType(of: user)
      return expected.element ?? expected
    case .dictionary:
      let isKey: Bool = program.position(of: value, in: user)?.isMultiple(of: 2) == true
      let parts: [SwiftType] = expectedType(of: user).arguments
      return (isKey ? parts.first : parts.last) ?? .unknown
    default:
      return .unknown
    }
  }

  /// The type of a closure's parameter that has no annotation.
  func typeOfClosureParameter(_ parameter: Value) -> SwiftType {
    let function: Function = program[program.function(of: parameter)]
    let position = Int(program[parameter].index)
    guard function.creation.exists else { return .unknown }
    if case .function(let parts) = expectedType(of: function.creation), position < parts.count - 1 {
      return parts[position]
    }
    guard let call = program.users(of: function.creation).first, program[call].operation == .call,
      !resolver.resolve(call).isProject
    else {
      return .unknown
    }
    // The Composable Architecture hands a reducer its own state and action.
    if program.name(of: call) == "Reduce", position < 2, let reducer = typeNames.nominal(of: function.owner) {
      return typeNames.nestedType(program.symbol(["State", "Action"][position]), in: reducer).map {
        typeNames.type(declaredBy: $0)
      } ?? .unknown
    }
    if position == 0, let name = TypeRow.callbackParameters[program.name(of: call)] { return .external(name) }
    if let decoded = program.argument("of", of: call), program.name(of: call) == "responseDecodable" {
      return .external("DataResponse", instanceType(namedBy: decoded))
    }
    guard
      let feed = apis.transfers(of: call).lazy.filter({ $0.row.effect == .same || $0.row.effect == .feeds }).compactMap(
        { self.feed(of: call, by: $0) })
        .first
    else { return .unknown }
    let source: SwiftType = inference.type(of: feed)
    let element: SwiftType =
      source.element == nil
      ? (source.externalName.map(PlatformTypes.textual.contains) == true ? .unknown : source)
      : inference.elementOfIteration(source)
    if case .tuple(let parts) = element, function.parameters.count == parts.count, position < parts.count {
      return parts[position].type
    }
    return position == 0 || ["sorted", "onChange"].contains(program.name(of: call)) ? element : .unknown
  }

  /// The input whose elements an SDK call hands to its closure.
  private func feed(of call: Value, by entry: Entry<TransferRow>) -> Value? {
    let inputs: [Value] = apis.select(entry.selectors[0], of: call).filter { program[$0].operation != .closure }
    return inputs.first ?? (program[call].form == .member ? program[call].base : nil)
  }

  private func expectedType(ofArgument value: Value, to call: Value) -> SwiftType {
    let resolution: Resolution = resolver.resolve(call)
    guard let index = program.position(of: value, in: call) else { return .unknown }
    if let function = resolution.functions.first,
      let position = signatures.parameterPositions(of: function, at: call)?[index],
      position >= 0
    {
      return inference.instantiate(
        inference.type(of: program.parameters(of: function)[position].value), of: function, at: call)
    }
    if let field = signatures.memberwiseField(for: program.code.operands[program[call].operands[index]], of: call) {
      return inference.type(of: field)
    }
    if resolution.isProject || program[call].form == .plain {
      let callee: SwiftType =
        resolution.variables.first.map { inference.type(of: $0) }
        ?? (program[call].form == .plain ? inference.type(of: program[call].base) : .unknown)
      return callee.nominal == nil && callee.arguments.indices.contains(index) ? callee.arguments[index] : .unknown
    }
    if resolution.name == "send", let store = resolution.receiver, store.externalName?.hasSuffix("StoreOf") == true,
      let reducer = store.arguments.first?.nominal
    {
      return typeNames.nestedType(program.symbol("Action"), in: reducer).map { typeNames.type(declaredBy: $0) }
        ?? .unknown
    }
    let takesElement: Bool =
      ["append", "insert", "contains", "send", "success"].contains(resolution.name) && index == 0
    return takesElement && !program.code.operands[program[call].operands[0]].label.exists
      ? resolution.receiver?.instance.element ?? .unknown : .unknown
  }

  /// The type that an expression such as `[Item].self` names.
  func instanceType(namedBy value: Value) -> SwiftType {
    let named: SwiftType = inference.type(of: value)
    return named.nominal.map { .named($0, arguments: named.arguments.map(\.instance)) } ?? .unknown
  }
}
