import ShrikeCatalog
import ShrikeIR

/// Where a name is written.
struct Scope {
  let file: Int
  let owner: DeclarationID
}

extension Program {
  func scope(of function: FunctionID) -> Scope { Scope(file: file(of: function), owner: self[function].owner) }
  func scope(of variable: VariableID) -> Scope { Scope(file: file(of: variable), owner: self[variable].owner) }

  /// The type that a written type means.
  func type(_ id: TypeReferenceID, in scope: Scope, depth: Int = 0) -> SwiftType {
    guard id.exists, depth < Limits.aliasDepth else { return .unknown }
    let reference: TypeReference = code.types[id]
    let written: ArraySlice<TypeArgument> = code.typeArguments[reference.arguments]
    // Each alias that is followed also counts against its arguments, or a few lines could name a huge type.
    let arguments: [SwiftType] = written.map { type($0.type, in: scope, depth: depth > 0 ? depth + 1 : 0) }
    switch reference.kind {
    case .generic: return .generic(reference.name, constraint: type(reference.qualifier, in: scope, depth: depth))
    case .function: return .function(arguments)
    case .tuple: return .tuple(Array(zip(written.map(\.label), arguments)))
    case .metatype: return .meta(type(reference.qualifier, in: scope, depth: depth))
    case .named: break
    }
    let name: String = text(reference.name)
    let found: DeclarationID?
    if reference.qualifier.exists, let outer = type(reference.qualifier, in: scope, depth: depth).home {
      if name == "Type" { return .meta(.named(outer, arguments: [])) }
      found =
        nestedType(reference.name, in: outer)
        ?? (isModule(outer, in: scope) ? globalType(reference.name, in: scope) : nil)
      if found == nil { return .named(externalHome(name, in: outer, scope: scope), arguments: arguments) }
    } else {
      if name == "Self" { return selfType(in: scope.owner) }
      found = typeDeclaration(reference.name, in: scope)
    }
    return found.map { type(declaredBy: $0, arguments: arguments, depth: depth) }
      ?? .named(.external(name), arguments: arguments)
  }

  /// The type that a declaration introduces, or that an alias stands for.
  func type(declaredBy id: DeclarationID, arguments: [SwiftType] = [], depth: Int = 0) -> SwiftType {
    guard self[id].kind == .alias else { return .named(.project(id), arguments: arguments) }
    let target: SwiftType = type(
      self[id].target, in: Scope(file: file(of: id), owner: self[id].parent), depth: depth + 1)
    return target.substituting(genericBindings(of: .named(.project(id), arguments: arguments)))
  }

  /// The type of `self` in the members of a declaration.
  package func selfType(in owner: DeclarationID) -> SwiftType {
    home(of: owner).map { .named($0, arguments: []) } ?? .unknown
  }

  /// The type that a declaration's members belong to.
  package func home(of id: DeclarationID) -> Home? {
    guard id.exists else { return nil }
    guard self[id].kind == .extending else { return .project(id) }
    if let known = homes[id] { return known }
    homes.set(nil, for: id)
    let home: Home? = type(self[id].target, in: Scope(file: file(of: id), owner: .absent)).home
    homes.set(home, for: id)
    return home
  }

  /// A type's generic parameters with the arguments that it has.
  func genericBindings(of type: SwiftType) -> [Symbol: SwiftType] {
    guard let declaration = type.declaration, !type.arguments.isEmpty else { return [:] }
    let names: [Symbol] = code.typeArguments[self[declaration].genericParameters].map(\.label)
    return Dictionary(zip(names, type.arguments)) { first, _ in first }
  }

  /// The declaration that an unqualified type name means.
  func typeDeclaration(_ name: Symbol, in scope: Scope) -> DeclarationID? {
    guard indexes.types.count(of: name) > 0 else { return nil }
    for home in enclosingHomes(scope.owner) {
      if let nested = nestedType(name, in: home) { return nested }
    }
    return globalType(name, in: scope)
  }

  func nestedType(_ name: Symbol, in home: Home) -> DeclarationID? {
    let candidates: ArraySlice<DeclarationID> = indexes.types[name]
    guard candidates.count > 16, case .project(let outer) = home else {
      return candidates.first { self.home(of: self[$0].parent) == home }
    }
    // Names such as `CodingKeys` recur thousands of times, so the usual place is tried without resolving each parent.
    let outerName: Symbol = self[outer].name
    return candidates.first { id in
      let parent: DeclarationID = self[id].parent
      return parent == outer || (parent.exists && self[parent].name == outerName && self.home(of: parent) == home)
    }
  }

  func globalType(_ name: Symbol, in scope: Scope) -> DeclarationID? {
    let candidates: [DeclarationID] = indexes.types[name].filter { !self[$0].parent.exists }
    let visible: [DeclarationID] = nearest(candidates, from: scope.file, name: name) {
      (file(of: $0), self[$0].modifiers)
    }
    // Twins in one file come from `#if` arms; twins in different files are ambiguous, and stay unknown.
    return visible.allSatisfy { file(of: $0) == file(of: visible[0]) } ? visible.first : nil
  }

  /// The types around a declaration, innermost first.
  func enclosingHomes(_ owner: DeclarationID) -> [Home] {
    var homes: [Home] = []
    var current: DeclarationID = owner
    while let home = home(of: current), !homes.contains(home) {
      homes.append(home)
      guard case .project(let id) = home else { break }
      current = self[id].parent
    }
    return homes
  }

  /// Of some top-level declarations, those that a file sees first: its own, its module's, then imported ones.
  func nearest<ID>(_ candidates: [ID], from origin: Int, name: Symbol, place: (ID) -> (file: Int, Modifiers)) -> [ID] {
    let ranked: [(id: ID, rank: Int)] = candidates.compactMap { id in
      let (file, modifiers): (Int, Modifiers) = place(id)
      if modifiers.contains(.isPrivate) { return file == origin ? (id, .max) : nil }
      if files[file].modules.contains(where: files[origin].modules.contains) {
        // Without a project file, twins may belong to different apps, and the closer folder is the better guess.
        let isLoose: Bool = product.kind == .loose && candidates.count > 1
        return (
          id,
          2
            + (isLoose
              ? zip(files[file].path.utf8, files[origin].path.utf8).prefix { $0 == $1 }.count { $0.0 == 0x2F } : 0)
        )
      }
      if files[file].modules.contains(where: { files[origin].imports.contains(product.modules[$0].name) }) {
        return (id, 1)
      }
      // Another import may pass a library's names on, but they must not hide the SDK's.
      return files[file].role == .library && !catalog.typeNames.contains(text(name)) ? (id, 0) : nil
    }
    let best: Int? = ranked.map(\.rank).max()
    return ranked.filter { $0.rank == best }.map(\.id)
  }

  /// Whether what looks like a type is the name of an imported module.
  func isModule(_ home: Home, in scope: Scope) -> Bool {
    guard case .external(let name) = home else { return false }
    return name == "Swift" || name == "Foundation" || name == "Darwin" || files[scope.file].imports.contains(name)
  }

  func externalHome(_ name: String, in outer: Home, scope: Scope) -> Home {
    .external(isModule(outer, in: scope) ? name : self.name(of: outer) + "." + name)
  }

  /// A type's name: unqualified if it is the project's.
  package func name(of home: Home) -> String {
    switch home {
    case .project(let id): text(self[id].name)
    case .external(let name): name
    }
  }
}
