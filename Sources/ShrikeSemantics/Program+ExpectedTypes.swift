import ShrikeCatalog
import ShrikeIR

extension Program {
  /// The type that the surrounding code wants, which gives `.member` and closure parameters theirs.
  func expectedType(of value: Value) -> SwiftType {
    guard let user = users(of: value).first else {
      let parameter: Parameter? = parameters(of: function(of: value)).first { $0.defaultValue == value }
      return parameter.map { type(of: $0.value) } ?? .unknown
    }
    guard user > value else { return .unknown }
    let instruction: Instruction = self[user]
    let others: [Value] =
      instruction.operands.count <= 4
      ? arguments(of: user).filter { $0 != value && $0.exists && self[$0].form != .leadingDot } : []
    switch instruction.operation {
    case .bind, .cast:
      if name(of: user) == "self" { return selfType(in: self[function(of: user)].owner) }
      return type(instruction.type, in: scope(of: function(of: user)))
    case .exit:
      return type(self[function(of: user)].resultType, in: scope(of: function(of: user)))
    case .write:
      if let variable = resolve(user).variables.first { return type(of: variable) }
      return name(of: user) == "queryItems" ? .external("Array", .external("URLQueryItem")) : .unknown
    case .call, .read:
      return instruction.base == value ? expectedType(of: user) : expectedType(ofArgument: value, to: user)
    case .operatorCall:
      return firstKnownType(others)
    case .phi, .merge:
      let expected: SwiftType = expectedType(of: user)
      return expected.isUnknown && instruction.operation == .merge ? firstKnownType(others) : expected
    case .array:
      let expected: SwiftType = expectedType(of: user)
      return expected.element ?? expected
    case .dictionary:
      let isKey: Bool = arguments(of: user).firstIndex(of: value)?.isMultiple(of: 2) == true
      let parts: [SwiftType] = expectedType(of: user).arguments
      return (isKey ? parts.first : parts.last) ?? .unknown
    default:
      return .unknown
    }
  }

  /// The type of a closure's parameter that has no annotation.
  func typeOfClosureParameter(_ parameter: Value) -> SwiftType {
    let function: Function = self[function(of: parameter)]
    let position: Int = Int(self[parameter].index)
    guard function.creation.exists else { return .unknown }
    if case .function(let parts) = expectedType(of: function.creation), position < parts.count - 1 {
      return parts[position]
    }
    guard let call = users(of: function.creation).first, self[call].operation == .call, !resolve(call).isProject else {
      return .unknown
    }
    if position == 0, let name = TypeRow.callbackParameters[name(of: call)] { return .external(name) }
    if let decoded = argument("of", of: call), name(of: call) == "responseDecodable" {
      return .external("DataResponse", instanceType(namedBy: decoded))
    }
    guard
      let feed = transfers(of: call).lazy.filter({ $0.row.effect == .same }).compactMap({ self.feed(of: call, by: $0) })
        .first
    else { return .unknown }
    let source: SwiftType = type(of: feed)
    let element: SwiftType =
      source.element == nil
      ? (source.externalName.map(PlatformTypes.textual.contains) == true ? .unknown : source)
      : elementOfIteration(source)
    if case .tuple(let parts) = element, function.parameters.count == parts.count, position < parts.count {
      return parts[position].type
    }
    return position == 0 || ["sorted", "onChange"].contains(name(of: call)) ? element : .unknown
  }

  /// The input whose elements an SDK call hands to its closure.
  private func feed(of call: Value, by entry: Entry<TransferRow>) -> Value? {
    let inputs: [Value] = select(entry.selectors[0], of: call).filter { self[$0].operation != .closure }
    return inputs.first ?? (self[call].form == .member ? self[call].base : nil)
  }

  private func expectedType(ofArgument value: Value, to call: Value) -> SwiftType {
    let resolution: Resolution = resolve(call)
    guard let index = arguments(of: call).firstIndex(of: value) else { return .unknown }
    if let function = resolution.functions.first, let position = parameterPositions(of: function, at: call)?[index],
      position >= 0
    {
      return instantiate(type(of: parameters(of: function)[position].value), of: function, at: call)
    }
    if let field = memberwiseField(for: code.operands[self[call].operands[index]], of: call) { return type(of: field) }
    if resolution.isProject || self[call].form == .plain {
      let callee: SwiftType =
        resolution.variables.first.map { type(of: $0) }
        ?? (self[call].form == .plain ? type(of: self[call].base) : .unknown)
      return callee.home == nil && callee.arguments.indices.contains(index) ? callee.arguments[index] : .unknown
    }
    let takesElement: Bool =
      ["append", "insert", "contains", "send", "success"].contains(resolution.name) && index == 0
    return takesElement && !code.operands[self[call].operands[0]].label.exists
      ? resolution.receiver?.instance.element ?? .unknown : .unknown
  }

  /// The type that an expression such as `[Item].self` names.
  func instanceType(namedBy value: Value) -> SwiftType {
    let named: SwiftType = type(of: value)
    return named.home.map { .named($0, arguments: named.arguments.map(\.instance)) } ?? .unknown
  }
}
