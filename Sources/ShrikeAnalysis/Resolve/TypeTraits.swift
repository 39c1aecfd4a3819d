import ShrikeIR

/// Says what kind of thing a type is.
final class TypeTraits: ProgramPart {
  private lazy var decodables: Memo<TypeDeclaration, Bool> = Memo(for: program.code.declarations)
  private lazy var wireMessages: Memo<TypeDeclaration, Bool> = Memo(for: program.code.declarations)

  /// Whether a type cannot hold text that someone else chose.
  func isPlain(_ type: SwiftType) -> Bool {
    if type.isMeta { return true }
    if type.externalName == "Array" || type.externalName == "Set" { return type.element.map(isPlain) == true }
    if let name = type.externalName { return PlatformTypes.plain.contains(name) }
    guard let declaration = type.declaration, program[declaration].kind == .enumeration else { return false }
    return !hierarchy.variables(of: declaration).contains { program[$0].kind == .enumCase && program[$0].type.exists }
  }

  /// Whether a type is a controller, service, view or error: something whose fields may hold data, but that is none itself.
  func isService(_ type: SwiftType) -> Bool {
    if let name = type.externalName {
      return PlatformTypes.services.contains(name) || hierarchy.type(type, isA: "UIView")
    }
    guard let declaration = type.declaration, program[declaration].kind == .reference else { return false }
    return !isDecodable(declaration) && !apis.isVendored(.project(declaration))
  }

  /// Whether a type is one of the project's own structs or classes, or a container of them.
  func isStructured(_ type: SwiftType) -> Bool {
    type.innermost.declaration.map { program[$0].kind != .enumeration } == true
  }

  /// Whether the project has a property of the same name as one that rows describe.
  func isAlsoField(_ name: Symbol) -> Bool {
    !["first", "last", "description", "values", "result"].contains(program.text(name))
      && !hierarchy.variables(named: name).isEmpty
  }

  /// Whether a type is a protocol buffer, which exists to be received.
  func isWireMessage(_ declaration: DeclarationID) -> Bool {
    declaration.exists && wireMessages.value(for: declaration) { hierarchy.declaration(declaration, isA: "Message") }
  }

  func isDecodable(_ declaration: DeclarationID) -> Bool {
    declaration.exists && decodables.value(for: declaration) { hierarchy.declaration(declaration, isA: "Decodable") }
  }

  /// Whether a type hands out the properties of what it wraps as its own.
  func hasDynamicMembers(_ declaration: DeclarationID) -> Bool {
    hierarchy.properties(named: program.symbol("subscript"), of: .project(declaration)).compactMap {
      program[$0].getter.ifExists
    }
    .contains { program.parameters(of: $0).contains { program.text($0.label) == "dynamicMember" } }
  }
}
