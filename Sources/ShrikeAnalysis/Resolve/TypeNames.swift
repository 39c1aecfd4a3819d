import ShrikeIR

/// Where a name is written.
struct Scope {
  let file: Int
  let owner: DeclarationID
}

/// Finds the type that a written name means.
final class TypeNames: ProgramPart {
  private struct NameInFile: QuickKey {
    let name: Symbol
    let file: Int

    var hashWord: UInt64 { name.hashWord.mixing(0).mixing(file) }
  }

  private let nominals: Memo<TypeDeclaration, Nominal?>
  private let selfTypes: Memo<TypeDeclaration, SwiftType>
  private var globalTypes: QuickMap<NameInFile, DeclarationID?> = [:]

  override init(_ program: Program) {
    (nominals, selfTypes) = (Memo(for: program.code.declarations), Memo(for: program.code.declarations))
    super.init(program)
  }

  /// The type that a written type means.
  func type(_ id: TypeReferenceID, in scope: Scope, depth: Int = 0) -> SwiftType {
    guard id.exists, depth < Limits.aliasDepth else { return .unknown }
    let reference: TypeReference = program.code.types[id]
    let written: ArraySlice<TypeArgument> = program.code.typeArguments[reference.arguments]
    // Each alias that is followed also counts against its arguments, or a few lines could name a huge type.
    let arguments: [SwiftType] = written.map { type($0.type, in: scope, depth: depth > 0 ? depth + 1 : 0) }
    switch reference.kind {
    case .generic: return .generic(reference.name, constraint: type(reference.qualifier, in: scope, depth: depth))
    case .function: return .function(arguments)
    case .tuple: return .tuple(Array(zip(written.map(\.label), arguments)))
    case .metatype: return .meta(type(reference.qualifier, in: scope, depth: depth))
    case .named: break
    }
    let name: String = program.text(reference.name)
    let found: DeclarationID?
    if name != "Type", reference.qualifier.exists, program.code.types[reference.qualifier].kind == .generic {
      // An associated type is bound along with its parameter.
      let outer: Nominal? = type(reference.qualifier, in: scope, depth: depth).nominal
      let declared: DeclarationID? = outer.flatMap { nestedType(reference.name, in: $0) }
      return .generic(reference.name, constraint: declared.map { type(declaredBy: $0, depth: depth) } ?? .unknown)
    }
    if reference.qualifier.exists, let outer = type(reference.qualifier, in: scope, depth: depth).nominal {
      if name == "Type" { return .meta(.named(outer, arguments: [])) }
      found =
        nestedType(reference.name, in: outer)
        ?? globalType(reference.name, ofModule: outer, in: scope)
      if found == nil { return .named(externalType(name, in: outer, scope: scope), arguments: arguments) }
    } else {
      if name == "Self" { return selfType(in: scope.owner) }
      found = typeDeclaration(reference.name, in: scope)
    }
    return found.map { type(declaredBy: $0, arguments: arguments, depth: depth) }
      ?? .named(.external(name), arguments: arguments)
  }

  /// The type that a declaration introduces, or that an alias stands for.
  func type(declaredBy id: DeclarationID, arguments: [SwiftType] = [], depth: Int = 0) -> SwiftType {
    guard program[id].kind == .alias else {
      return arguments.isEmpty && program[id].kind != .extending
        ? selfType(in: id) : .named(.project(id), arguments: arguments)
    }
    let target: SwiftType = type(
      program[id].target, in: Scope(file: program.file(of: id), owner: program[id].parent), depth: depth + 1)
    return target.substituting(genericBindings(of: .named(.project(id), arguments: arguments)))
  }

  /// The type of `self` in the members of a declaration.
  func selfType(in owner: DeclarationID) -> SwiftType {
    guard owner.exists else { return .unknown }
    if let known = selfTypes[owner] { return known }
    guard let nominal = nominal(of: owner) else { return .unknown }
    return selfTypes.value(for: owner) { .named(nominal, arguments: []) }
  }

  /// The type that a declaration's members belong to.
  func nominal(of id: DeclarationID) -> Nominal? {
    guard id.exists else { return nil }
    guard program[id].kind == .extending else { return .project(id) }
    if let known = nominals[id] { return known }
    nominals.set(nil, for: id)
    let nominal: Nominal? = type(program[id].target, in: Scope(file: program.file(of: id), owner: .absent)).nominal
    nominals.set(nominal, for: id)
    return nominal
  }

  /// A type's generic parameters with the arguments that it has.
  func genericBindings(of type: SwiftType) -> [Symbol: SwiftType] {
    guard let declaration = type.declaration, !type.arguments.isEmpty else { return [:] }
    let names: [Symbol] = program.code.typeArguments[program[declaration].genericParameters].map(\.label)
    return Dictionary(zip(names, type.arguments)) { first, _ in first }
  }

  /// The declaration that an unqualified type name means.
  func typeDeclaration(_ name: Symbol, in scope: Scope) -> DeclarationID? {
    guard program.indexes.types.count(of: name) > 0 else { return nil }
    for nominal in enclosingTypes(scope.owner) {
      if let nested = nestedType(name, in: nominal) { return nested }
    }
    return globalType(name, in: scope)
  }

  func nestedType(_ name: Symbol, in nominal: Nominal) -> DeclarationID? {
    let candidates: ArraySlice<DeclarationID> = program.indexes.types[name]
    guard candidates.count > 16, case .project(let outer) = nominal else {
      return candidates.first { self.nominal(of: program[$0].parent) == nominal }
    }
    // Names such as `CodingKeys` recur thousands of times, so the usual place is tried without resolving each parent.
    let outerName: Symbol = program[outer].name
    return candidates.first { id in
      let parent: DeclarationID = program[id].parent
      return parent == outer
        || (parent.exists && program[parent].name == outerName && self.nominal(of: parent) == nominal)
    }
  }

  func globalType(_ name: Symbol, in scope: Scope) -> DeclarationID? {
    let key = NameInFile(name: name, file: scope.file)
    if let known = globalTypes[key] { return known }
    let found: DeclarationID? = findGlobalType(name, in: scope)
    globalTypes.set(found, for: key)
    return found
  }

  private func findGlobalType(_ name: Symbol, in scope: Scope) -> DeclarationID? {
    let candidates: [DeclarationID] = program.indexes.types[name].filter { !program[$0].parent.exists }
    let visible: [DeclarationID] = nearest(candidates, from: scope.file, name: name) {
      (program.file(of: $0), program[$0].modifiers)
    }
    // Twins in one file come from `#if` arms; twins in different files are ambiguous, and stay unknown.
    return visible.allSatisfy { program.file(of: $0) == program.file(of: visible[0]) } ? visible.first : nil
  }

  /// The project's type that `Module.Name` means. `SQLite.Connection` is the library's, whatever the app declares.
  func globalType(_ name: Symbol, ofModule module: Nominal, in scope: Scope) -> DeclarationID? {
    guard isModule(module, in: scope) else { return nil }
    let isOwn: Bool = program.product.modules.contains { $0.name == program.name(of: module) }
    return isOwn || !catalog.typeNames.contains(program.text(name)) ? globalType(name, in: scope) : nil
  }

  /// The types around a declaration, innermost first.
  func enclosingTypes(_ owner: DeclarationID) -> [Nominal] {
    var nominals: [Nominal] = []
    var current: DeclarationID = owner
    while let nominal = nominal(of: current), !nominals.contains(nominal) {
      nominals.append(nominal)
      guard case .project(let id) = nominal else { break }
      current = program[id].parent
    }
    return nominals
  }

  /// Of some top-level declarations, those that a file sees first: its own, its module's, then imported ones.
  func nearest<ID>(_ candidates: [ID], from origin: Int, name: Symbol, place: (ID) -> (file: Int, Modifiers)) -> [ID] {
    let ranked: [(id: ID, rank: Int)] = candidates.compactMap { id in
      let (file, modifiers): (Int, Modifiers) = place(id)
      if modifiers.contains(.isPrivate) { return file == origin ? (id, .max) : nil }
      if program.files[file].modules.contains(where: program.files[origin].modules.contains) {
        // Without a project file, twins may belong to different apps, and the closer folder is the better guess.
        guard program.product.kind == .loose, candidates.count > 1 else {
          return (id, program.files[file].isUnlisted == program.files[origin].isUnlisted ? 3 : 2)
        }
        let common = zip(program.files[file].path.utf8, program.files[origin].path.utf8).prefix { $0 == $1 }
        return (id, 2 + common.count { $0.0 == UInt8(ascii: "/") })
      }
      if program.files[file].modules.contains(where: {
        program.files[origin].imports.contains(program.product.modules[$0].name)
      }) {
        return (id, 1)
      }
      // Another import may pass a library's names on, but they must not hide the SDK's.
      return program.files[file].role == .library && !catalog.typeNames.contains(program.text(name)) ? (id, 0) : nil
    }
    let best: Int = ranked.reduce(0) { max($0, $1.rank) }
    return ranked.compactMap { $0.rank == best ? $0.id : nil }
  }

  /// Whether what looks like a type is the name of an imported module.
  func isModule(_ nominal: Nominal, in scope: Scope) -> Bool {
    guard case .external(let name) = nominal else { return false }
    return name == "Swift" || name == "Foundation" || name == "Darwin"
      || program.files[scope.file].imports.contains(name)
  }

  func externalType(_ name: String, in outer: Nominal, scope: Scope) -> Nominal {
    .external(isModule(outer, in: scope) ? name : program.name(of: outer) + "." + name)
  }

  /// The state whose properties a store of the Composable Architecture hands out as its own.
  func state(ofStore store: SwiftType) -> SwiftType? {
    guard let name = store.externalName, let first = store.arguments.first else { return nil }
    if name == "Store" || name == "ViewStore" { return first }
    guard name.hasSuffix("StoreOf"), let reducer = first.nominal else { return nil }
    return nestedType(program.symbol("State"), in: reducer).map { type(declaredBy: $0) }
  }
}
