// Lookup goes from the enclosing types outward to the file, the module and the imports. A member is found through its
// receiver's type. Without that type only a signature that no other code shares is taken, and marked as a guess.

import ShrikeIR

/// What the name in a read, write or call refers to, before any dynamic dispatch.
final class Resolution {
  fileprivate(set) var functions: [FunctionID] = []
  fileprivate(set) var variables: [VariableID]
  /// The type that is named or, by a call, constructed.
  let type: SwiftType?
  /// The type of the receiver, written or not; nil for a free function or global.
  fileprivate(set) var receiver: SwiftType?
  /// The name that rows know it by: for `.init`, the type's.
  fileprivate(set) var name: String
  /// Whether it was found by its signature alone.
  fileprivate(set) var isGuess: Bool = false
  /// Whether the name is that of a value, whose `callAsFunction` runs.
  fileprivate(set) var callsValue: Bool = false
  /// Whether no override or implementation can run in place of what it names.
  fileprivate(set) var isFinal: Bool = true

  fileprivate init(variables: [VariableID] = [], type: SwiftType? = nil, receiver: SwiftType? = nil, name: String = "")
  {
    (self.variables, self.type, self.receiver, self.name) = (variables, type, receiver, name)
  }

  /// Whether it refers to something that the project declares.
  var isProject: Bool { !functions.isEmpty || !variables.isEmpty || type?.declaration != nil }
}

/// Finds the declaration that a name in an expression refers to.
final class Resolver: ProgramPart {
  /// All that decides what a bare name means where it is read or assigned. Code uses the same few again and again.
  private struct Question: QuickKey {
    let name: Symbol
    let owner: DeclarationID
    let isRead: Bool
    let isInStatic: Bool

    var hashWord: UInt64 { name.hashWord.mixing(owner.index << 32) }
  }

  private var sharedResolutions: QuickMap<Question, Resolution> = [:]
  private lazy var callsValues: Bool = !hierarchy.functions(named: "callAsFunction").isEmpty

  private let resolutions: Memo<Instruction, Resolution>
  /// Stands for a resolution that is under way.
  private let pending: Resolution = Resolution()
  private let enclosingTypes: Memo<TypeDeclaration, [SwiftType]>

  override init(_ program: Program) {
    (resolutions, enclosingTypes) = (Memo(for: program.code.instructions), Memo(for: program.code.declarations))
    super.init(program)
  }

  /// What a read, write, subscript or call refers to.
  @inline(__always)
  func resolve(_ value: Value) -> Resolution {
    if let known = resolutions[value], known !== pending { return known }
    return resolveAnew(value)
  }

  @inline(never)
  private func resolveAnew(_ value: Value) -> Resolution {
    guard resolutions[value] == nil else { return Resolution(name: program.name(of: value)) }
    resolutions.set(pending, for: value)
    let question: Question? = question(of: value)
    if let shared = question.flatMap({ sharedResolutions[$0] }) {
      resolutions.set(shared, for: value)
      return shared
    }
    var resolution: Resolution = computeResolution(value)
    if callsValues, program[value].operation == .call, let called = callAsFunction(value, resolution) {
      resolution = called
    }
    if resolution.name.isEmpty { resolution.name = program.name(of: value) }
    resolution.isFinal =
      resolution.receiver?.declaration.map(hierarchy.subtypes.contains) != true || !resolution.isProject
    if resolution.functions.contains(where: { program[$0].modifiers.contains(.isRequirement) }) {
      resolution.isFinal = false
    }
    resolutions.set(resolution, for: value)
    if let question { sharedResolutions.set(resolution, for: question) }
    return resolution
  }

  private func question(of value: Value) -> Question? {
    let instruction: Instruction = program[value]
    guard instruction.form == .bare, instruction.operation == .read || instruction.operation == .write,
      !instruction.type.exists, case let owner = program.owner(of: value), owner.exists
    else { return nil }
    let isInStatic: Bool = program[program.outermostFunction(of: value)].modifiers.contains(.isStatic)
    return Question(
      name: instruction.name, owner: owner, isRead: instruction.operation == .read, isInStatic: isInStatic)
  }

  /// How many calls were looked at, and on how many of them the receiver's type is unknown and no row matches.
  func callCounts() -> (seen: Int, unresolved: Int) {
    let seen: [Value] = program.code.instructions.ids.filter {
      resolutions[$0] != nil && program[$0].operation == .call
    }
    let unresolved: Int = seen.count {
      resolve($0).receiver?.isUnknown == true && apis.transfers(of: $0).isEmpty
        && apis.matches(catalog.sinks, $0).isEmpty
    }
    return (seen.count, unresolved)
  }

  private func computeResolution(_ value: Value) -> Resolution {
    let instruction: Instruction = program[value]
    let scope: Scope = program.scope(of: program.function(of: value))
    switch instruction.form {
    case .bare:
      return resolveBare(value, in: scope)
    case .member:
      var receiver: SwiftType = inference.type(of: instruction.base)
      if instruction.flags.contains(.isSuper),
        let parent = receiver.nominal.flatMap({ hierarchy.lineage(of: $0).dropFirst().first })
      {
        receiver = .named(parent, arguments: [])
      }
      return resolveMember(value, of: receiver, in: scope)
    case .leadingDot:
      let expected: SwiftType = expectations.expectedType(of: value)
      return expected.isUnknown
        ? guessStaticMember(value, in: scope) : resolveMember(value, of: .meta(expected), in: scope)
    default:
      guard instruction.operation == .call, instruction.base.exists else { return Resolution() }
      // `[UInt8](…)` and `[Key: Value](…)` call what was parsed as a literal.
      let callee: SwiftType = inference.type(of: instruction.base)
      let operation: Instruction.Operation = program[instruction.base].operation
      guard operation == .array || operation == .dictionary || callee.isMeta else { return Resolution() }
      return construction(of: expectations.instanceType(namedBy: instruction.base), by: value, in: scope)
    }
  }

  private func resolveBare(_ value: Value, in scope: Scope) -> Resolution {
    let name: Symbol = program[value].name
    if program.text(name) == "Self" { return reference(to: typeNames.selfType(in: scope.owner), by: value, in: scope) }
    if program.isInterpolation(value) {
      let own: [Member] = candidates(named: name).filter { fits($0, value, in: scope) }
      return resolution(of: own, for: value, receiver: nil) ?? Resolution()
    }
    let isInStatic: Bool = program[program.outermostFunction(of: value)].modifiers.contains(.isStatic)
    for type in types(around: scope) {
      if let found = findMembers(value, of: type, isStatic: isInStatic, in: scope)
        ?? findMembers(value, of: type, isStatic: !isInStatic, in: scope)
      {
        return found
      }
    }
    if let declaration = typeNames.typeDeclaration(name, in: scope) {
      return reference(to: typeNames.type(declaredBy: declaration), by: value, in: scope)
    }
    if let found = findGlobals(value, in: scope) { return found }
    let isTypeName: Bool = program.text(name).isCapitalized && !program.text(name).hasByte(UInt8(ascii: "_"))
    return isTypeName ? reference(to: .external(program.text(name)), by: value, in: scope) : Resolution()
  }

  private func types(around scope: Scope) -> [SwiftType] {
    guard scope.owner.exists else { return [] }
    return enclosingTypes.value(for: scope.owner) {
      typeNames.enclosingTypes(scope.owner).map { .named($0, arguments: []) }
    }
  }

  private func resolveMember(_ value: Value, of receiver: SwiftType, in scope: Scope) -> Resolution {
    let name: Symbol = program[value].name
    guard let nominal = receiver.nominal, !receiver.isUnknown else {
      return receiver.isUnknown ? guessMember(value, in: scope) : Resolution(receiver: receiver)
    }
    if program.text(name) == "init" { return construction(of: receiver.instance, by: value, in: scope) }
    if let found = findMembers(value, of: receiver, isStatic: receiver.isMeta, in: scope) { return found }
    if let state = typeNames.state(ofStore: receiver),
      let found = findMembers(value, of: state, isStatic: false, in: scope)
    {
      return found
    }
    guard receiver.isMeta else {
      // An optional has the type of what it wraps here, and the SDK's views are too many to list. So extensions of
      // those types are tried last.
      guard hierarchy.memberCount(named: name) > 0, catalog.transfers[program.text(name)].isEmpty else {
        return Resolution(receiver: receiver)
      }
      let mayBeView: Bool = receiver.externalName != nil && program[value].operation == .call
      return (["Optional"] + (mayBeView ? PlatformTypes.viewRoots(of: program.name(of: nominal)) : [])).lazy.compactMap
      {
        self.findMembers(value, of: .external($0), isStatic: false, in: scope)
      }.first ?? Resolution(receiver: receiver)
    }
    if let nested = typeNames.nestedType(name, in: nominal) ?? typeNames.globalType(name, ofModule: nominal, in: scope)
    {
      return reference(to: typeNames.type(declaredBy: nested), by: value, in: scope)
    }
    guard program.text(name).isCapitalized, program[value].form == .member else {
      return Resolution(receiver: receiver)
    }
    let resolution: Resolution = reference(
      to: .named(typeNames.externalType(program.text(name), in: nominal, scope: scope), arguments: []), by: value,
      in: scope)
    resolution.receiver = receiver
    return resolution
  }

  private func reference(to type: SwiftType, by value: Value, in scope: Scope) -> Resolution {
    let written: [SwiftType] = typeNames.type(program[value].type, in: scope).arguments
    let specialized: SwiftType = type.nominal.flatMap { written.isEmpty ? nil : .named($0, arguments: written) } ?? type
    return program[value].operation == .call
      ? construction(of: specialized, by: value, in: scope) : Resolution(type: specialized)
  }

  private func construction(of type: SwiftType, by call: Value, in scope: Scope) -> Resolution {
    guard let nominal = type.nominal else { return Resolution(receiver: .unknown) }
    let resolution = Resolution(type: type)
    let candidates: [FunctionID] = hierarchy.lookUp(program.symbol("init"), in: nominal) { member -> FunctionID? in
      if case .function(let id) = member, signatures.accepts(id, call) { id } else { nil }
    }
    resolution.functions = signatures.bestOverloads(candidates, for: call)
    resolution.name = program.name(of: nominal)
    if let dot = resolution.name.utf8.lastIndex(of: UInt8(ascii: ".")) {
      resolution.receiver = .meta(.external(String(resolution.name[..<dot])))
      resolution.name = String(resolution.name[dot...].dropFirst())
    }
    return resolution
  }

  private func findMembers(_ value: Value, of receiver: SwiftType, isStatic: Bool, in scope: Scope) -> Resolution? {
    let isStorage: Bool = program.name(of: value).utf8.first == 0x5F
    guard isStorage || hierarchy.memberCount(named: program[value].name) > 0, let nominal = receiver.nominal else {
      return nil
    }
    func find(_ name: Symbol) -> [Member] {
      hierarchy.lookUp(name, in: nominal) { member in
        isStatic == modifiers(of: member).contains(.isStatic) && fits(member, value, in: scope) ? member : nil
      }
    }
    var found: [Member] = find(program[value].name)
    // `_name` is the storage behind a wrapped property.
    if found.isEmpty, isStorage {
      found = find(program.symbol(String(program.name(of: value).dropFirst())))
    }
    // `extension UserDefaults: Store {}` adds no member: the SDK's own ones meet the requirements.
    if case .external = nominal, !found.isEmpty { found.removeAll { modifiers(of: $0).contains(.isRequirement) } }
    return resolution(of: found, for: value, receiver: receiver)
  }

  private func findGlobals(_ value: Value, in scope: Scope) -> Resolution? {
    let name: Symbol = program[value].name
    guard hierarchy.memberCount(named: name) > 0, let globals = program.indexes.globals[name] else { return nil }
    let all: [Member] = globals.count > Limits.overloads ? [] : globals.filter { fits($0, value, in: scope) }
    let visible: [Member] = typeNames.nearest(all, from: scope.file, name: name) { (file(of: $0), modifiers(of: $0)) }
    return resolution(of: visible, for: value, receiver: nil)
  }

  /// Takes the member whose signature fits, if it can hardly be anything else: it has a label or extends an SDK type,
  /// its name has several words or no row knows it, and all that fit belong to one type or protocol.
  private func guessMember(_ value: Value, in scope: Scope) -> Resolution {
    let unresolved = Resolution(receiver: .unknown)
    let name: String = program.name(of: value)
    let count: Int = hierarchy.memberCount(named: program[value].name)
    guard (1...Limits.dispatchTargets).contains(count), catalog.transfers[name].isEmpty, catalog.sinks[name].isEmpty
    else {
      return unresolved
    }
    let found: [Member] = candidates(named: program[value].name).filter {
      owner(of: $0).exists && !modifiers(of: $0).contains(.isStatic) && fits($0, value, in: scope)
    }
    let nominals: [Nominal] = found.compactMap { typeNames.nominal(of: owner(of: $0)) }
    guard let root = nominals.first(where: { root in nominals.allSatisfy { hierarchy.lineage(of: $0).contains(root) } })
    else {
      return unresolved
    }
    let isCall: Bool = program[value].operation == .call
    let isLabelled: Bool = isCall && program.operands(of: value).contains { $0.label.exists }
    let isExtension: Bool = SwiftType.named(root, arguments: []).externalName != nil
    guard isExtension || (isCall && program.words(of: value).count > (isLabelled ? 1 : 2)) else { return unresolved }
    let ofRoot: [Member] = found.filter { typeNames.nominal(of: owner(of: $0)) == root }
    // What the app only overrides is the SDK's, and most receivers run the SDK's own.
    guard !ofRoot.contains(where: { modifiers(of: $0).contains(.isOverride) }) else { return unresolved }
    let guess: Resolution = resolution(of: ofRoot, for: value, receiver: .named(root, arguments: [])) ?? unresolved
    guess.isGuess = true
    return guess
  }

  /// The SDK's parameter types are not known, so `.name` means the one constant of that name that extends an SDK type.
  private func guessStaticMember(_ value: Value, in scope: Scope) -> Resolution {
    let named: [VariableID] =
      program[value].operation == .read ? Array(hierarchy.variables(named: program[value].name)) : []
    guard named.count == 1, fits(.variable(named[0]), value, in: scope),
      program[named[0]].modifiers.contains(.isStatic),
      typeNames.selfType(in: program[named[0]].owner).externalName != nil
    else { return Resolution(receiver: .unknown) }
    return Resolution(variables: named, receiver: .meta(typeNames.selfType(in: program[named[0]].owner)))
  }

  private func resolution(of members: [Member], for value: Value, receiver: SwiftType?) -> Resolution? {
    guard !members.isEmpty else { return nil }
    let resolution = Resolution(receiver: receiver)
    for member in members {
      switch member {
      case .function(let id): resolution.functions.append(id)
      case .variable(let id): resolution.variables.append(id)
      }
    }
    if program[value].operation == .call, !resolution.functions.isEmpty {
      resolution.functions = signatures.bestOverloads(resolution.functions, for: value)
      resolution.variables = []
    } else if !resolution.variables.isEmpty {
      resolution.functions = []
    }
    return resolution
  }

  /// Whether a member is visible and can be used in the way that `value` uses it.
  private func fits(_ member: Member, _ value: Value, in scope: Scope) -> Bool {
    if modifiers(of: member).contains(.isPrivate), file(of: member) != scope.file { return false }
    let operation: Instruction.Operation = program[value].operation
    switch member {
    case .function(let id):
      return operation == .call ? signatures.accepts(id, value) : operation == .read
    case .variable(let id):
      if operation == .subscriptRead || operation == .subscriptWrite {
        return program[id].getter.exists && signatures.accepts(program[id].getter, value)
      }
      guard operation == .call, program[id].kind != .enumCase, program[id].type.exists else { return true }
      // `path` may be a property here and a method of the SDK.
      return inference.type(of: id).externalName.map {
        !PlatformTypes.textual.contains($0) && $0 != "URL" && $0 != "Bool"
      }
        ?? true
    }
  }

  private func candidates(named name: Symbol) -> [Member] {
    program.indexes.functions[name].map(Member.function) + program.indexes.variables[name].map(Member.variable)
  }

  private func modifiers(of member: Member) -> Modifiers {
    switch member {
    case .function(let id): program[id].modifiers
    case .variable(let id): program[id].modifiers
    }
  }

  private func owner(of member: Member) -> DeclarationID {
    switch member {
    case .function(let id): program[id].owner
    case .variable(let id): program[id].owner
    }
  }

  private func file(of member: Member) -> Int {
    switch member {
    case .function(let id): program.file(of: id)
    case .variable(let id): program.file(of: id)
    }
  }

  private func callAsFunction(_ call: Value, _ named: Resolution) -> Resolution? {
    guard named.functions.isEmpty, named.type == nil else { return nil }
    let callee: SwiftType? =
      program[call].form == .plain
      ? program[call].base.ifExists.map(inference.type(of:)) : named.variables.first.map(inference.type(of:))
    guard let callee, let declaration = callee.declaration else { return nil }
    let members: [Member] = hierarchy.lookUp(program.symbol("callAsFunction"), in: .project(declaration)) { member in
      if case .function(let id) = member, signatures.accepts(id, call) { member } else { nil }
    }
    let found: Resolution? = resolution(of: members, for: call, receiver: callee)
    found?.callsValue = true
    return found
  }

  /// The app's own overloads of an operator that fit the types of its operands.
  func operators(for use: Value) -> [FunctionID] {
    let operands: [SwiftType] =
      program.indexes.functions.count(of: program[use].name) > 0
      ? program.arguments(of: use).map(inference.type(of:)) : []
    guard operands.contains(where: { !$0.isUnknown }) else { return [] }
    return program.indexes.functions[program[use].name].prefix(Limits.overloads).filter { function in
      let parameters: [SwiftType] = program.parameters(of: function).map { inference.type(of: $0.value) }
      return parameters.count == operands.count
        && zip(operands, parameters).allSatisfy { $0.isUnknown || $0.nominal == $1.nominal }
    }
  }
}
