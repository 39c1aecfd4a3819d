// Types come from annotations, initializers, signatures and rows. There is no constraint solver: what does not follow
// in one direction stays unknown.

import ShrikeIR

/// Infers the type of a value from what it is made of.
final class TypeInference: ProgramPart {
  private let types: Memo<Instruction, SwiftType>
  private let variableTypes: Memo<Variable, SwiftType>
  private let hints: Memo<String, SwiftType>
  private let string: SwiftType = .external("String")
  private let boolean: SwiftType = .external("Bool")

  override init(_ program: Program) {
    (types, variableTypes) = (Memo(for: program.code.instructions), Memo(for: program.code.variables))
    hints = Memo(for: program.code.strings)
    super.init(program)
  }

  /// The type of a value.
  @inline(__always)
  func type(of value: Value) -> SwiftType { types[value] ?? newType(of: value) }

  @inline(never)
  private func newType(of value: Value) -> SwiftType {
    types.set(.unknown, for: value)
    var result: SwiftType = inferType(of: value).pruned(to: Limits.typeDepth)
    if case .unknown = result, let name = program[value].name.ifExists, program[value].operation != .call {
      result = hints.value(for: name) {
        PlatformTypes.nameHints.first { program.text(name).ends(inAnyCase: $0.suffix) }.map { .external($0.type) }
          ?? .unknown
      }
    }
    types.set(result, for: value)
    return result
  }

  /// The type of a property or global; of an enum case, the tuple of its associated values.
  func type(of id: VariableID) -> SwiftType {
    if let known = variableTypes[id] { return known }
    variableTypes.set(.unknown, for: id)
    let variable: Variable = program[id]
    var result: SwiftType = typeNames.type(variable.type, in: program.scope(of: id))
    if !variable.type.exists, variable.initialValue.exists {
      result = resultType(of: variable.initialValue)
    } else if !variable.type.exists, variable.wrapperFunction.exists {
      let keyPath: Value? = program[variable.wrapperFunction].body.first { program[$0].operation == .closure }
      let named: Value? = program[variable.wrapperFunction].body.first {
        program[$0].operation == .read && !program[$0].flags.contains(.isImplicit)
      }
      if let name = keyPath.flatMap({ TypeRow.environmentValues[program.name(of: $0)] }) {
        result = .external(name)
      } else if let keyPath {
        result = typeOfInjection(by: keyPath, into: id)
      } else if let named, type(of: named).isMeta {
        let isQuery: Bool = program.text(variable.wrapper) == "ObservedResults"
        result = isQuery ? .external("Results", type(of: named).instance) : type(of: named).instance
      }
    }
    variableTypes.set(result, for: id)
    return result
  }

  /// What a function or closure returns.
  func resultType(of function: FunctionID) -> SwiftType {
    let record: Function = program[function]
    if record.resultType.exists { return typeNames.type(record.resultType, in: program.scope(of: function)) }
    guard record.kind == .closure || record.kind == .initialValue else { return .external("Void") }
    return firstKnownType(program.results(of: function))
  }

  func firstKnownType(_ values: [Value]) -> SwiftType {
    values.first { $0.exists && !type(of: $0).isUnknown }.map(type(of:)) ?? .unknown
  }

  private func inferType(of value: Value) -> SwiftType {
    let instruction: Instruction = program[value]
    switch instruction.operation {
    case .literal:
      return type(ofLiteral: instruction.form)
    case .bind, .cast, .unknown, .parameter:
      if instruction.type.exists {
        return typeNames.type(instruction.type, in: program.scope(of: program.function(of: value)))
      }
      if instruction.operation == .parameter { return expectations.typeOfClosureParameter(value) }
      return instruction.base.exists ? type(of: instruction.base) : .unknown
    case .selfParameter:
      let function: Function = program[program.function(of: value)]
      return function.modifiers.contains(.isStatic)
        ? .meta(typeNames.selfType(in: function.owner)) : typeNames.selfType(in: function.owner)
    case .write, .subscriptWrite, .update:
      return instruction.base.exists ? type(of: instruction.base) : .unknown
    case .read, .call, .subscriptRead:
      return typeOfUse(value)
    case .closure:
      return .function([])
    case .array:
      return .external("Array", firstKnownType(Array(program.arguments(of: value).prefix(2))))
    case .dictionary:
      return .external("Dictionary", .unknown, .unknown)
    case .tuple:
      return .tuple(program.operands(of: value).map { ($0.label, type(of: $0.value)) })
    case .template:
      return instruction.form == .string ? string : firstKnownType(program.arguments(of: value))
    case .operatorCall:
      if let own = resolver.operators(for: value).first { return resultType(of: own) }
      let isTest: Bool = ["==", "!=", "<", ">", "<=", ">=", "===", "!==", "~=", "&&", "||", "!"].contains(
        program.name(of: value))
      return isTest
        ? boolean : ["-", "*", "/", "%"].contains(program.name(of: value)) ? .external("Double") : .unknown
    case .element:
      return elementOfIteration(type(of: instruction.base))
    case .payload:
      return typeOfPayload(value)
    case .isPresent, .isCase:
      return boolean
    case .phi, .merge:
      // Operands that come later close a loop, and add nothing.
      return firstKnownType(program.arguments(of: value).filter { $0 < value })
    case .exit:
      return .unknown
    }
  }

  private func type(ofLiteral form: Instruction.Form) -> SwiftType {
    switch form {
    case .string: string
    case .integer: .external("Int")
    case .float: .external("Double")
    case .boolean: boolean
    case .regex: .external("Regex")
    default: .unknown
    }
  }

  func elementOfIteration(_ sequence: SwiftType) -> SwiftType {
    if sequence.externalName == "Dictionary", sequence.arguments.count == 2 {
      return .tuple([(program.symbol("key"), sequence.arguments[0]), (program.symbol("value"), sequence.arguments[1])])
    }
    return sequence.element ?? .unknown
  }

  private func typeOfPayload(_ value: Value) -> SwiftType {
    let subject: SwiftType = type(of: program[value].base)
    if program.name(of: value) == "some" { return subject }
    guard let declaration = subject.declaration else {
      return program.name(of: value) == "success" ? subject.element ?? .unknown : .unknown
    }
    guard let enumCase = hierarchy.variables(of: declaration).first(where: { program[$0].name == program[value].name })
    else {
      return .unknown
    }
    let payload: [SwiftType] = type(of: enumCase).substituting(typeNames.genericBindings(of: subject)).arguments
    return payload.indices.contains(Int(program[value].index)) ? payload[Int(program[value].index)] : .unknown
  }

  private func typeOfUse(_ value: Value) -> SwiftType {
    let instruction: Instruction = program[value]
    let resolution: Resolution = resolver.resolve(value)
    let isCall: Bool = instruction.operation == .call
    if let variable = resolution.variables.first {
      if program[variable].kind == .enumCase { return typeNames.selfType(in: program[variable].owner) }
      let type: SwiftType = type(of: variable).substituting(
        typeNames.genericBindings(of: resolution.receiver ?? .unknown))
      if instruction.flags.contains(.isProjected), program.text(program[variable].wrapper) == "Published" {
        return .external("Publisher", type)
      }
      guard isCall else { return type }
      if case .function(let parts) = type { return parts.last ?? .unknown }
      return .unknown
    }
    if let row = apis.matches(catalog.types, value).first?.row { return type(row.result, of: value) }
    if let type = resolution.type { return isCall ? type : .meta(type) }
    if let function = resolution.functions.first {
      return isCall ? instantiate(resultType(of: function), of: function, at: value) : .function([])
    }
    if instruction.form == .plain {
      let callee: Instruction = program[program.definition(of: instruction.base)]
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
    let receiver: SwiftType = program[value].base.exists ? type(of: program[value].base) : .unknown
    switch result {
    case .named(let name):
      return .external(name)
    case .array(let element):
      return .external("Array", .external(element))
    case .receiver:
      return program.name(of: value) == "values"
        ? receiver.element.map { .external("Array", $0) } ?? .unknown : receiver
    case .element:
      return receiver.element ?? .unknown
    case .instances:
      return .external("Array", receiver.instance)
    case .numbered:
      return .external(
        "Array",
        .tuple([
          (program.symbol("offset"), .external("Int")), (program.symbol("element"), elementOfIteration(receiver)),
        ]))
    case .firstArgument:
      return program.arguments(of: value).first.map(expectations.instanceType(namedBy:)) ?? .unknown
    case .containerOfFirstArgument(let name):
      return .external(name, type(.firstArgument, of: value))
    case .mapped:
      guard let mapper = program.arguments(of: value).last,
        program[mapper].function.exists || program.name(of: mapper) == "init"
      else {
        return .unknown
      }
      let mapped: SwiftType =
        program[mapper].function.ifExists.map(resultType) ?? expectations.instanceType(namedBy: mapper)
      guard let container = receiver.externalName, receiver.element != nil else {
        return receiver.isUnknown ? .unknown : mapped
      }
      let element: SwiftType = program.name(of: value) == "flatMap" ? mapped.element ?? mapped : mapped
      return .external(container == "Dictionary" ? "Array" : container, element)
    }
  }

  /// A type from a function's signature, with the generic parameters that this call fixes.
  func instantiate(_ type: SwiftType, of function: FunctionID, at call: Value) -> SwiftType {
    guard !type.genericNames.isEmpty else { return type }
    var bindings: [Symbol: SwiftType] = typeNames.genericBindings(of: resolver.resolve(call).receiver ?? .unknown)
    let parameters: [Parameter] = program.parameters(of: function)
    for (position, argument) in zip(
      signatures.parameterPositions(of: function, at: call) ?? [], program.arguments(of: call))
    where position >= 0 {
      if program[argument].form != .leadingDot {
        self.type(of: parameters[position].value).bind(to: self.type(of: argument), in: &bindings)
      }
    }
    let conformers: [Nominal] = bindings.sorted { $0.key < $1.key }.compactMap(\.value.nominal)
    for name in type.genericNames where bindings[name] == nil {
      bindings[name] = conformers.lazy.compactMap { self.typeNames.nestedType(name, in: $0) }.first.map {
        typeNames.type(declaredBy: $0)
      }
    }
    return type.substituting(bindings)
  }

  /// `@Dependency(\.settings)` has the type of the one container's property that the key path names.
  private func typeOfInjection(by keyPath: Value, into variable: VariableID) -> SwiftType {
    let named: [VariableID] = hierarchy.variables(named: program[keyPath].name).filter {
      $0 != variable && !program[$0].wrapper.exists && program[$0].kind != .enumCase && program[$0].owner.exists
    }
    // Libraries have their users add such properties in an extension of the library's container.
    let added: [VariableID] = named.filter { typeNames.selfType(in: program[$0].owner).externalName != nil }
    let types: [SwiftType] = (added.isEmpty ? named : added).map(type(of:))
    guard let first = types.first, types.allSatisfy({ $0.nominal == first.nominal }) else { return .unknown }
    return first.externalName == "Factory" ? first.arguments.first ?? .unknown : first
  }
}
