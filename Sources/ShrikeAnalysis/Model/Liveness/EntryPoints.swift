import ShrikeIR

/// Knows which types and functions the system, a library or code out of sight may use without the app naming them.
final class EntryPoints: ProgramPart {
  private lazy var hasMain: Bool =
    program.code.declarations.rows.contains { $0.modifiers.contains(.isMain) }
    || program.product.kind == .app || program.product.kind == .appExtension
  /// Whether callers may be missing, so that only private code can be known to be unused.
  private lazy var isOpen: Bool = program.isExcerpt || !program.isWhole || !hasMain
  /// Whether the project lists most files, so that one which it does not list is a leftover unless other code uses it.
  private lazy var trustsProject: Bool = !isOpen && 2 * program.files.count(where: \.isUnlisted) < program.files.count
  private lazy var implicitMembers: QuickSet<Symbol> = QuickSet(
    PlatformTypes.implicitMembers.map(program.symbol).filter(\.exists))
  private var foreignSupertypes: QuickMap<Nominal, [String]> = [:]
  private lazy var unknownSupertypes: Memo<TypeDeclaration, [String]> = Memo(for: program.code.declarations)

  /// Whether a type can have instances, or be used, although no code names it.
  func isRoot(_ id: DeclarationID) -> Bool {
    guard let nominal = typeNames.nominal(of: id), case .project(let declaration) = nominal else { return true }
    let record: TypeDeclaration = program[declaration]
    if record.kind == .interface || record.modifiers.contains(.isMain) { return true }
    if trustsProject, program.files[program.file(of: declaration)].isUnlisted { return false }
    if isVisibleOutside(record.modifiers) || record.modifiers.contains(.isExposed) { return true }
    // Storyboards name classes, and the system finds intents and widgets by their conformances.
    let names: [String] = supertypes(of: nominal).filter { !PlatformTypes.madeOnlyByCode.contains($0) }
    let delegates: [String] = names.filter {
      $0.hasSuffix("Delegate") && !["Application", "Scene", "Extension"].contains(where: $0.has)
    }
    // Only code makes an object that is nothing but a delegate.
    return !names.isEmpty && (delegates.isEmpty || !Set(names).isSubset(of: delegates + ["NSObject"]))
  }

  /// Whether a function runs as soon as its type is in use.
  func isRoot(_ id: FunctionID) -> Bool {
    let function: Function = program[id]
    switch function.kind {
    case .closure: return false
    case .topLevel, .initializer, .observer: return true
    case .initialValue, .wrapper:
      if function.owner.exists, function.modifiers.isDisjoint(with: [.isStatic, .isLazy]) { return true }
    case .function, .getter, .setter: break
    }
    if !function.modifiers.isDisjoint(with: [.isOverride, .isExposed]) || isCalledByLanguage(function.name) {
      return true
    }
    guard !function.modifiers.contains(.isPrivate) else { return false }
    let isInPrivateType: Bool = function.owner.exists && program[function.owner].modifiers.contains(.isPrivate)
    return (!isInPrivateType && isVisibleOutside(function.modifiers))
      || mayMeetForeignRequirement(id)
  }

  private func isCalledByLanguage(_ symbol: Symbol) -> Bool {
    let name: String = program.text(symbol)
    let startsWithLetter: Bool = name.utf8.first.map { ($0 | 0x20) &- 0x61 < 26 } ?? false
    return implicitMembers.contains(symbol)
      || (!startsWithLetter && name.first.map { !$0.isLetter && $0 != "_" } == true)
  }

  func isVisibleOutside(_ modifiers: Modifiers) -> Bool {
    !modifiers.contains(.isPrivate) && (isOpen || program.product.kind == .library)
  }

  /// Whether a member may implement a requirement of a protocol whose text is out of sight.
  private func mayMeetForeignRequirement(_ function: FunctionID) -> Bool {
    guard let nominal = typeNames.nominal(of: program[function].owner) else { return false }
    let names: [String] = unknownSupertypes.value(for: program[function].owner) {
      var names: [String] = supertypes(of: nominal)
      if case .external(let name) = nominal { names.append(name) }
      return names.filter { !PlatformTypes.hasKnownRequirements($0) }
    }
    guard !names.isEmpty else { return false }
    // A library tells its delegates what happened, and gives them no orders.
    let isOrder: Bool =
      !program[function].resultType.exists && ActionWords.isOrder(program.words(program[function].name))
    guard
      names.allSatisfy({
        PlatformTypes.isCocoaDelegate($0) || isOrder && ["Delegate", "Controller"].contains(where: $0.hasSuffix)
      })
    else { return true }
    // Each method of such a protocol is handed the SDK's object that calls it.
    return program.parameters(of: function).contains { parameter in
      let type: SwiftType = inference.type(of: parameter.value)
      return type.externalName.map { !PlatformTypes.textual.contains($0) && !PlatformTypes.plain.contains($0) }
        == true
    } || program.text(program[function].name) == "window"
  }

  /// The types from outside that the project names as supertypes of a type or of its ancestors.
  private func supertypes(of nominal: Nominal) -> [String] {
    if let known = foreignSupertypes[nominal] { return known }
    let implied: [String] = if case .external(let name) = nominal { PlatformTypes.supertypes[name] ?? [] } else { [] }
    let names: [String] = hierarchy.lineage(of: nominal).dropFirst().compactMap { ancestor in
      if case .external(let name) = ancestor, !implied.contains(name) { name } else { nil }
    }
    foreignSupertypes.set(names, for: nominal)
    return names
  }
}
