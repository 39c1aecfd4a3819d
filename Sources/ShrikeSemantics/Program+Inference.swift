// Types come from annotations, initializers, signatures and rows. There is no constraint solver: what does not follow
// in one direction stays unknown.

import ShrikeCatalog
import ShrikeIR

extension Program {
  private static let literalTypes: [Instruction.Form: SwiftType] = [
    .string: .external("String"), .integer: .external("Int"), .float: .external("Double"), .boolean: .external("Bool"),
    .regex: .external("Regex"),
  ]
  /// The type of a value.
  package func type(of value: Value) -> SwiftType {
    if let known = types[value] { return known }
    types.set(.unknown, for: value)
    var result: SwiftType = inferType(of: value).pruned(to: Limits.typeDepth)
    if case .unknown = result, self[value].name.exists, self[value].operation != .call {
      let name: String = name(of: value)
      if let hint = PlatformTypes.nameHints.first(where: { name.ends(inAnyCase: $0.suffix) }) {
        result = .external(hint.type)
      }
    }
    types.set(result, for: value)
    return result
  }

  /// The type of a property or global; of an enum case, the tuple of its associated values.
  package func type(of id: VariableID) -> SwiftType {
    if let known = variableTypes[id] { return known }
    variableTypes.set(.unknown, for: id)
    let variable: Variable = self[id]
    var result: SwiftType = type(variable.type, in: scope(of: id))
    if !variable.type.exists, variable.initialValue.exists {
      result = resultType(of: variable.initialValue)
    } else if !variable.type.exists, variable.wrapperFunction.exists {
      let keyPath: Value? = self[variable.wrapperFunction].body.first { self[$0].operation == .closure }
      let named: Value? = self[variable.wrapperFunction].body.first {
        self[$0].operation == .read && !self[$0].flags.contains(.isImplicit)
      }
      if let name = keyPath.flatMap({ TypeRow.environmentValues[name(of: $0)] }) {
        result = .external(name)
      } else if keyPath == nil, let named, type(of: named).isMeta {
        result = type(of: named).instance
      }
    }
    variableTypes.set(result, for: id)
    return result
  }

  /// What a function or closure returns.
  package func resultType(of function: FunctionID) -> SwiftType {
    let record: Function = self[function]
    if record.resultType.exists { return type(record.resultType, in: scope(of: function)) }
    guard record.kind == .closure || record.kind == .initialValue else { return .external("Void") }
    return firstKnownType(results(of: function))
  }

  func firstKnownType(_ values: [Value]) -> SwiftType {
    values.lazy.filter(\.exists).map { self.type(of: $0) }.first { !$0.isUnknown } ?? .unknown
  }

  private func inferType(of value: Value) -> SwiftType {
    let instruction: Instruction = self[value]
    switch instruction.operation {
    case .literal:
      return Self.literalTypes[instruction.form] ?? .unknown
    case .bind, .cast, .unknown, .parameter:
      if instruction.type.exists { return type(instruction.type, in: scope(of: function(of: value))) }
      if instruction.operation == .parameter { return typeOfClosureParameter(value) }
      return instruction.base.exists ? type(of: instruction.base) : .unknown
    case .selfParameter:
      let function: Function = self[function(of: value)]
      return function.modifiers.contains(.isStatic) ? .meta(selfType(in: function.owner)) : selfType(in: function.owner)
    case .write, .subscriptWrite, .update:
      return instruction.base.exists ? type(of: instruction.base) : .unknown
    case .read, .call, .subscriptRead:
      return typeOfUse(value)
    case .closure:
      return .function([])
    case .array:
      return .external("Array", firstKnownType(Array(arguments(of: value).prefix(2))))
    case .dictionary:
      return .external("Dictionary", .unknown, .unknown)
    case .tuple:
      return .tuple(operands(of: value).map { ($0.label, type(of: $0.value)) })
    case .template:
      return instruction.form == .string ? .external("String") : firstKnownType(arguments(of: value))
    case .operatorCall:
      let isTest: Bool = ["==", "!=", "<", ">", "<=", ">=", "===", "!==", "~=", "&&", "||", "!"].contains(
        name(of: value))
      return isTest
        ? .external("Bool") : ["-", "*", "/", "%"].contains(name(of: value)) ? .external("Double") : .unknown
    case .element:
      return elementOfIteration(type(of: instruction.base))
    case .payload:
      return typeOfPayload(value)
    case .isPresent, .isCase:
      return .external("Bool")
    case .phi, .merge:
      // Operands that come later close a loop, and add nothing.
      return firstKnownType(arguments(of: value).filter { $0 < value })
    case .exit:
      return .unknown
    }
  }

  func elementOfIteration(_ sequence: SwiftType) -> SwiftType {
    if sequence.externalName == "Dictionary", sequence.arguments.count == 2 {
      return .tuple([(symbol("key"), sequence.arguments[0]), (symbol("value"), sequence.arguments[1])])
    }
    return sequence.element ?? .unknown
  }

  private func typeOfPayload(_ value: Value) -> SwiftType {
    let subject: SwiftType = type(of: self[value].base)
    if name(of: value) == "some" { return subject }
    guard let declaration = subject.declaration else {
      return name(of: value) == "success" ? subject.element ?? .unknown : .unknown
    }
    guard let enumCase = variables(of: declaration).first(where: { self[$0].name == self[value].name }) else {
      return .unknown
    }
    let payload: [SwiftType] = type(of: enumCase).substituting(genericBindings(of: subject)).arguments
    return payload.indices.contains(Int(self[value].index)) ? payload[Int(self[value].index)] : .unknown
  }

  private func typeOfUse(_ value: Value) -> SwiftType {
    let instruction: Instruction = self[value]
    let resolution: Resolution = resolve(value)
    let isCall: Bool = instruction.operation == .call
    if let variable = resolution.variables.first {
      if self[variable].kind == .enumCase { return selfType(in: self[variable].owner) }
      let type: SwiftType = type(of: variable).substituting(genericBindings(of: resolution.receiver ?? .unknown))
      if instruction.flags.contains(.isProjected), text(self[variable].wrapper) == "Published" {
        return .external("Publisher", type)
      }
      guard isCall else { return type }
      if case .function(let parts) = type { return parts.last ?? .unknown }
      return .unknown
    }
    if let row = matches(catalog.types, value).first?.row { return type(row.result, of: value) }
    if let type = resolution.type { return isCall ? type : .meta(type) }
    if let function = resolution.functions.first {
      return isCall ? instantiate(resultType(of: function), of: function, at: value) : .function([])
    }
    if instruction.form == .plain {
      let callee: Instruction = self[definition(of: instruction.base)]
      if callee.operation == .closure { return resultType(of: callee.function) }
      if case .function(let parts) = type(of: instruction.base) { return parts.last ?? .unknown }
      return .unknown
    }
    guard let receiver = resolution.receiver else { return .unknown }
    if case .tuple(let elements) = receiver {
      let position: Int? = Int(resolution.name) ?? elements.firstIndex { $0.label == instruction.name }
      return position.flatMap { elements.indices.contains($0) ? elements[$0].type : nil } ?? .unknown
    }
    if instruction.operation == .subscriptRead { return receiver.element ?? .unknown }
    let isOwnInstance: Bool = instruction.form == .leadingDot || PlatformTypes.sharedInstances.contains(resolution.name)
    return receiver.isMeta && isOwnInstance ? receiver.instance : .unknown
  }

  private func type(_ result: TypeRow.Result, of value: Value) -> SwiftType {
    let receiver: SwiftType = self[value].base.exists ? type(of: self[value].base) : .unknown
    switch result {
    case .named(let name):
      return .external(name)
    case .array(let element):
      return .external("Array", .external(element))
    case .receiver:
      return name(of: value) == "values" ? receiver.element.map { .external("Array", $0) } ?? .unknown : receiver
    case .element:
      return receiver.element ?? .unknown
    case .firstArgument:
      return arguments(of: value).first.map(instanceType(namedBy:)) ?? .unknown
    case .mapped:
      guard let mapper = arguments(of: value).last, self[mapper].function.exists || name(of: mapper) == "init" else {
        return .unknown
      }
      let mapped: SwiftType = self[mapper].function.ifExists.map(resultType) ?? instanceType(namedBy: mapper)
      guard let container = receiver.externalName, receiver.element != nil else {
        return receiver.isUnknown ? .unknown : mapped
      }
      let element: SwiftType = name(of: value) == "flatMap" ? mapped.element ?? mapped : mapped
      return .external(container == "Dictionary" ? "Array" : container, element)
    }
  }

  /// A type from a function's signature, with the generic parameters that this call fixes.
  func instantiate(_ type: SwiftType, of function: FunctionID, at call: Value) -> SwiftType {
    guard type.mentionsGenerics else { return type }
    var bindings: [Symbol: SwiftType] = genericBindings(of: resolve(call).receiver ?? .unknown)
    let parameters: [Parameter] = parameters(of: function)
    for (position, argument) in zip(parameterPositions(of: function, at: call) ?? [], arguments(of: call))
    where position >= 0 {
      if self[argument].form != .leadingDot {
        self.type(of: parameters[position].value).bind(to: self.type(of: argument), in: &bindings)
      }
    }
    return type.substituting(bindings)
  }
}
