import ShrikeIR

/// Knows the supertypes, subtypes and members of each type.
final class Hierarchy: ProgramPart {
  /// For each class and protocol, the types that descend from it.
  private(set) lazy var subtypes: QuickMap<DeclarationID, [Nominal]> = indexSubtypes()
  private lazy var members: MemberIndex = MemberIndex(program)
  private lazy var extensions: QuickMap<Nominal, [DeclarationID]> = indexExtensions()
  private lazy var projectLineages: Memo<TypeDeclaration, [Nominal]> = Memo(for: program.code.declarations)
  private lazy var declaredLineages: Memo<TypeDeclaration, [DeclarationID]> = Memo(for: program.code.declarations)
  private lazy var fieldLists: Memo<TypeDeclaration, [VariableID]> = Memo(for: program.code.declarations)
  private var externalLineages: QuickMap<String, [Nominal]> = [:]

  /// A type and all its supertypes, nearest first.
  func lineage(of nominal: Nominal) -> [Nominal] {
    switch nominal {
    case .project(let id):
      if let known = projectLineages[id] { return known }
      projectLineages.set(computeLineage(of: nominal), for: id)
    case .external(let name):
      if let known = externalLineages[name] { return known }
      externalLineages.set(computeLineage(of: nominal), for: name)
    }
    return lineage(of: nominal)
  }

  private func computeLineage(of nominal: Nominal) -> [Nominal] {
    var result: [Nominal] = [nominal]
    var next: Int = 0
    while next < result.count, result.count < Limits.supertypes {
      for supertype in supertypes(of: result[next]) where !result.contains(supertype) { result.append(supertype) }
      next += 1
    }
    return result
  }

  /// Whether a type is, or descends from, the SDK or library type `name`.
  func type(_ type: SwiftType, isA name: String) -> Bool {
    type.nominal.map { lineage(of: $0).contains(.external(name)) } ?? false
  }

  /// Whether the type that a declaration introduces or extends descends from the SDK or library type `name`.
  func declaration(_ id: DeclarationID, isA name: String) -> Bool {
    type(typeNames.selfType(in: id), isA: name)
  }

  /// A type's declaration, if it is the project's, and its extensions.
  func declarations(of nominal: Nominal) -> [DeclarationID] {
    let extending: [DeclarationID] = extensions[nominal] ?? []
    if case .project(let id) = nominal { return [id] + extending }
    return extending
  }

  /// The properties and enum cases written in a type's own declaration.
  func variables(of declaration: DeclarationID) -> ArraySlice<VariableID> {
    program.indexes.variablesByOwner[declaration]
  }

  /// The stored properties that each instance has.
  func fields(of declaration: DeclarationID) -> [VariableID] {
    guard declaration.exists else { return [] }
    return fieldLists.value(for: declaration) {
      variables(of: declaration).filter { program[$0].kind == .stored && !program[$0].modifiers.contains(.isStatic) }
    }
  }

  /// The methods and accessors of a type and its extensions.
  func functions(of nominal: Nominal) -> [FunctionID] {
    declarations(of: nominal).flatMap { program.indexes.functionsByOwner[$0] }
  }

  /// The functions and initializers with this base name.
  func functions(named name: String) -> [FunctionID] { Array(program.indexes.functions[program.symbol(name)]) }

  /// The properties, globals and enum cases with this name.
  func variables(named name: Symbol) -> ArraySlice<VariableID> { program.indexes.variables[name] }

  /// The instance properties of this name that a type has or inherits.
  func properties(named name: Symbol, of nominal: Nominal) -> [VariableID] {
    lookUp(name, in: nominal) { member -> VariableID? in
      if case .variable(let id) = member, !program[id].modifiers.contains(.isStatic) { id } else { nil }
    }
  }

  /// Whether a type has a member or nested type of this name, in its declaration or an extension.
  func declares(_ name: String, in nominal: Nominal) -> Bool {
    firstDeclaration(of: nominal).map { !members.members(named: program.symbol(name), of: $0).isEmpty } == true
      || typeNames.nestedType(program.symbol(name), in: nominal) != nil
  }

  /// The stored properties that encoding writes: all, unless `CodingKeys` leaves some out.
  func encodedFields(of declaration: DeclarationID) -> [VariableID] {
    guard let keys = typeNames.nestedType(program.symbol("CodingKeys"), in: .project(declaration)) else {
      return fields(of: declaration)
    }
    let listed: [Symbol] = variables(of: keys).map { program[$0].name }
    return fields(of: declaration).filter { listed.contains(program[$0].name) }
  }

  /// Whether a function is a type's own `init(from:)`.
  func decodesByHand(_ function: FunctionID) -> Bool {
    program[function].kind == .initializer
      && program.parameters(of: function).map { program.text($0.label) } == ["from"]
  }

  /// The key that `CodingKeys` gives a field in place of its name.
  func codingKey(of field: VariableID) -> String? {
    guard program[field].owner.exists,
      let keys = typeNames.nestedType(program.symbol("CodingKeys"), in: .project(program[field].owner))
    else {
      return nil
    }
    let rawValue: FunctionID? = variables(of: keys).first { program[$0].name == program[field].name }.flatMap {
      program[$0].initialValue.ifExists
    }
    return rawValue.flatMap { program.results(of: $0).first }.map(program.name(of:))
  }

  /// The accepted members of the nearest type in the lineage that has any.
  func lookUp<Found>(_ name: Symbol, in nominal: Nominal, accept: (Member) -> Found?) -> [Found] {
    guard memberCount(named: name) > 0 else { return [] }
    guard let type = firstDeclaration(of: nominal) else {
      return lookUp(name, among: lineage(of: nominal).compactMap(firstDeclaration), accept: accept)
    }
    let ancestors: [DeclarationID] = declaredLineages.value(for: type) {
      lineage(of: nominal).compactMap(firstDeclaration)
    }
    return lookUp(name, among: ancestors, accept: accept)
  }

  /// The declaration that stands for a type in the index of members: its own, or else its first extension.
  func firstDeclaration(of nominal: Nominal) -> DeclarationID? {
    if case .project(let id) = nominal { id } else { extensions[nominal]?.first }
  }

  private func lookUp<Found>(_ name: Symbol, among types: [DeclarationID], accept: (Member) -> Found?) -> [Found] {
    let members: MemberIndex = members
    for type in types {
      let found: [Found] = members.members(named: name, of: type).prefix(Limits.overloads).compactMap(accept)
      if !found.isEmpty { return found }
    }
    return []
  }

  /// How many functions and variables have this name, in any type or none.
  func memberCount(named name: Symbol) -> Int {
    program.indexes.functions.count(of: name) + program.indexes.variables.count(of: name)
  }

  private func indexExtensions() -> QuickMap<Nominal, [DeclarationID]> {
    var index: QuickMap<Nominal, [DeclarationID]> = [:]
    for id in program.code.declarations.ids where program[id].kind == .extending {
      if let nominal = typeNames.nominal(of: id) { index[nominal, default: []].append(id) }
    }
    return index
  }

  private func indexSubtypes() -> QuickMap<DeclarationID, [Nominal]> {
    var index: QuickMap<DeclarationID, [Nominal]> = [:]
    var seen: Set<Nominal> = []
    for id in program.code.declarations.ids where !program[id].inherited.isEmpty {
      guard let nominal = typeNames.nominal(of: id), seen.insert(nominal).inserted else { continue }
      for case .project(let ancestor) in lineage(of: nominal).dropFirst() {
        index[ancestor, default: []].append(nominal)
      }
    }
    return index
  }

  private func supertypes(of nominal: Nominal) -> [Nominal] {
    var result: [Nominal] = declarations(of: nominal).flatMap { id -> [Nominal] in
      let scope = Scope(file: program.file(of: id), owner: program[id].parent)
      return program.code.typeArguments[program[id].inherited].compactMap { typeNames.type($0.type, in: scope).nominal }
    }
    // An enum's raw type is written like a supertype, but lends it no members.
    if case .project(let id) = nominal, program[id].kind == .enumeration {
      result.removeAll { $0 == .external("String") || $0 == .external("Int") }
    }
    if case .external(let name) = nominal { result += (PlatformTypes.supertypes[name] ?? []).map(Nominal.external) }
    return result
  }
}
