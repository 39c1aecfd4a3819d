import ShrikeCatalog
import ShrikeIR

/// A function or variable of a type.
enum Member {
  case function(FunctionID)
  case variable(VariableID)
}

struct MemberKey: Hashable {
  let home: Home
  let name: Symbol

  /// One word hashes faster than two fields, and few SDK types are extended with the same name.
  func hash(into hasher: inout Hasher) {
    let owner: Int = if case .project(let id) = home { id.index } else { -1 }
    hasher.combine(owner << 32 | name.index)
  }
}

extension Program {
  /// A type and all its supertypes, nearest first.
  package func lineage(of home: Home) -> [Home] {
    switch home {
    case .project(let id):
      if let known = projectLineages[id] { return known }
      projectLineages.set(computeLineage(of: home), for: id)
    case .external(let name):
      if let known = externalLineages[name] { return known }
      externalLineages[name] = computeLineage(of: home)
    }
    return lineage(of: home)
  }

  private func computeLineage(of home: Home) -> [Home] {
    var result: [Home] = [home]
    var seen: Set<Home> = [home]
    var next: Int = 0
    while next < result.count, result.count < Limits.supertypes {
      result += supertypes(of: result[next]).filter { seen.insert($0).inserted }
      next += 1
    }
    return result
  }

  /// Whether a type is, or descends from, the SDK or library type `name`.
  package func type(_ type: SwiftType, isA name: String) -> Bool {
    type.home.map { lineage(of: $0).contains(.external(name)) } ?? false
  }

  /// Whether the type that a declaration introduces or extends descends from the SDK or library type `name`.
  package func declaration(_ id: DeclarationID, isA name: String) -> Bool {
    type(selfType(in: id), isA: name)
  }

  /// A type's declaration, if it is the project's, and its extensions.
  package func declarations(of home: Home) -> [DeclarationID] {
    let extending: [DeclarationID] = extensions[home] ?? []
    if case .project(let id) = home { return [id] + extending }
    return extending
  }

  /// The properties and enum cases written in a type's own declaration.
  package func variables(of declaration: DeclarationID) -> ArraySlice<VariableID> {
    indexes.variablesByOwner[declaration]
  }

  /// The stored properties that each instance has.
  package func fields(of declaration: DeclarationID) -> [VariableID] {
    variables(of: declaration).filter { self[$0].kind == .stored && !self[$0].modifiers.contains(.isStatic) }
  }

  /// The methods and accessors of a type and its extensions.
  package func functions(of home: Home) -> [FunctionID] {
    declarations(of: home).flatMap { indexes.functionsByOwner[$0] }
  }

  /// The functions and initializers with this base name.
  package func functions(named name: String) -> [FunctionID] { Array(indexes.functions[symbol(name)]) }

  /// The properties, globals and enum cases with this name.
  package func variables(named name: Symbol) -> ArraySlice<VariableID> { indexes.variables[name] }

  /// The instance properties of this name that a type has or inherits.
  package func properties(named name: Symbol, of home: Home) -> [VariableID] {
    lookUp(name, in: home) { member -> VariableID? in
      if case .variable(let id) = member, !self[id].modifiers.contains(.isStatic) { id } else { nil }
    }
  }

  /// Whether a type has a member or nested type of this name, in its declaration or an extension.
  package func declares(_ name: String, in home: Home) -> Bool {
    members[MemberKey(home: home, name: symbol(name))] != nil || nestedType(symbol(name), in: home) != nil
  }

  /// The stored properties that encoding writes: all, unless `CodingKeys` leaves some out.
  package func encodedFields(of declaration: DeclarationID) -> [VariableID] {
    guard let keys = nestedType(symbol("CodingKeys"), in: .project(declaration)) else { return fields(of: declaration) }
    let listed: [Symbol] = variables(of: keys).map { self[$0].name }
    return fields(of: declaration).filter { listed.contains(self[$0].name) }
  }

  /// The key that `CodingKeys` gives a field in place of its name.
  package func codingKey(of field: VariableID) -> String? {
    guard self[field].owner.exists, let keys = nestedType(symbol("CodingKeys"), in: .project(self[field].owner)) else {
      return nil
    }
    let rawValue: FunctionID? = variables(of: keys).first { self[$0].name == self[field].name }.flatMap {
      self[$0].initialValue.ifExists
    }
    return rawValue.flatMap { results(of: $0).first }.map(name(of:))
  }

  /// The accepted members of the nearest type in the lineage that has any.
  func lookUp<Found>(_ name: Symbol, in home: Home, accept: (Member) -> Found?) -> [Found] {
    guard memberCount(named: name) > 0 else { return [] }
    for ancestor in lineage(of: home) {
      guard let named = members[MemberKey(home: ancestor, name: name)] else { continue }
      let found: [Found] = named.prefix(Limits.overloads).compactMap(accept)
      if !found.isEmpty { return found }
    }
    return []
  }

  /// How many functions and variables have this name, in any type or none.
  func memberCount(named name: Symbol) -> Int { indexes.functions.count(of: name) + indexes.variables.count(of: name) }

  func indexMembers() -> [MemberKey: [Member]] {
    var index: [MemberKey: [Member]] = Dictionary(minimumCapacity: code.variables.count + code.functions.count / 4)
    for declaration in code.declarations.ids {
      guard let home = home(of: declaration) else { continue }
      for id in indexes.functionsByOwner[declaration] where !self[id].variable.exists {
        index[MemberKey(home: home, name: self[id].name), default: []].append(.function(id))
      }
      for id in variables(of: declaration) {
        index[MemberKey(home: home, name: self[id].name), default: []].append(.variable(id))
      }
    }
    return index
  }

  func indexExtensions() -> [Home: [DeclarationID]] {
    var index: [Home: [DeclarationID]] = [:]
    for id in code.declarations.ids where self[id].kind == .extending {
      if let home = home(of: id) { index[home, default: []].append(id) }
    }
    return index
  }

  /// For each class and protocol, the types that descend from it.
  func indexSubtypes() -> [DeclarationID: [Home]] {
    var index: [DeclarationID: [Home]] = [:]
    var seen: Set<Home> = []
    for id in code.declarations.ids where !self[id].inherited.isEmpty {
      guard let home = home(of: id), seen.insert(home).inserted else { continue }
      for case .project(let ancestor) in lineage(of: home).dropFirst() { index[ancestor, default: []].append(home) }
    }
    return index
  }

  private func supertypes(of home: Home) -> [Home] {
    var result: [Home] = declarations(of: home).flatMap { id -> [Home] in
      let scope: Scope = Scope(file: file(of: id), owner: self[id].parent)
      return code.typeArguments[self[id].inherited].compactMap { type($0.type, in: scope).home }
    }
    // An enum's raw type is written like a supertype, but lends it no members.
    if case .project(let id) = home, self[id].kind == .enumeration {
      result.removeAll { $0 == .external("String") || $0 == .external("Int") }
    }
    if case .external(let name) = home { result += (PlatformTypes.supertypes[name] ?? []).map(Home.external) }
    return result
  }
}
