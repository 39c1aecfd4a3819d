import ShrikeCatalog
import ShrikeIR
import ShrikeSemantics

/// What becomes of an object's fields at a sink.
enum Exposure {
  /// They are encoded, as `CodingKeys` says.
  case encoded
  /// They are printed, unless the type describes itself.
  case described
  /// They are left behind, as when an address is made from the object.
  case none
}

extension Flow {
  /// An object of one of the project's types holds the secrets that its fields are named for.
  func judgeObject(of type: SwiftType, _ categories: Set<Sensitivity.Category>, _ exposure: Exposure) -> Search
    .Verdict?
  {
    if let name = type.externalName, PlatformTypes.tokenHolders.contains(name), exposure == .encoded,
      categories.contains(.token)
    {
      return .found(.sensitive(Sensitivity(category: .token, isAmbiguous: false), name: name))
    }
    guard let declaration = type.innermost.declaration, !type.isMeta, program[declaration].kind != .interface
    else { return nil }
    var seen: Set<DeclarationID> = []
    if let (sensitivity, name) = sensitiveField(of: declaration, categories, exposure, seen: &seen) {
      // A type only says what a field can hold. Where the app empties that field somewhere, this may be such a copy.
      let guesses: Int = [seen.count > 2, isEverEmptied(name)].count { $0 }
      return .found(.sensitive(sensitivity, name: name), doubts: max(guesses, sensitivity.isAmbiguous ? 1 : 0))
    }
    if program[declaration].kind == .enumeration {
      return exposure == .none || exposure == .described && program.declares("description", in: .project(declaration))
        ? .stop : .proceed
    }
    let exposed: Int = exposedFields(of: declaration, exposure).count
    return exposed == 0 || exposed < program.fields(of: declaration).count ? .stop : .proceed
  }

  private func isEverEmptied(_ qualifiedField: String) -> Bool {
    occurrences(of: [String(qualifiedField.split(separator: ".").last ?? "")]).contains { use in
      program[use].operation == .write && program.arguments(of: use).allSatisfy { program[$0].form == .null }
    }
  }

  private func exposedFields(of declaration: DeclarationID, _ exposure: Exposure) -> [VariableID] {
    let home: Home = .project(declaration)
    switch exposure {
    case .none:
      return []
    case .described:
      let hidesFields: Bool =
        program[declaration].kind == .reference
        || ["description", "debugDescription"].contains { program.declares($0, in: home) }
      return hidesFields ? [] : program.fields(of: declaration)
    case .encoded:
      guard let encoder = program.functions(of: home).first(where: { program.text(program[$0].name) == "encode" })
      else {
        let isCoded: Bool =
          program[declaration].kind != .reference || program.declaration(declaration, isA: "Encodable")
        return isCoded ? program.encodedFields(of: declaration) : []
      }
      let mentioned: Set<Symbol> = Set(
        program[encoder].body.filter { program[$0].form != .leadingDot }.map { program[$0].name })
      return program.fields(of: declaration).filter { mentioned.contains(program[$0].name) }
    }
  }

  private func sensitiveField(
    of declaration: DeclarationID, _ categories: Set<Sensitivity.Category>, _ exposure: Exposure,
    seen: inout Set<DeclarationID>
  ) -> (Sensitivity, String)? {
    guard seen.count < Limits.nestedTypes, seen.insert(declaration).inserted else { return nil }
    let owner: String = program.text(program[declaration].name)
    var parts: [(name: Symbol, type: SwiftType)] = exposedFields(of: declaration, exposure).map {
      (program[$0].name, program.type(of: $0))
    }
    for case .project(let parent) in program.lineage(of: .project(declaration)).dropFirst()
    where program[parent].kind == .reference {
      parts += exposedFields(of: parent, exposure).map { (program[$0].name, program.type(of: $0)) }
    }
    // Printing an enum shows one case's payload, and mostly not the one with the secret.
    for enumCase in program.variables(of: declaration) where program[enumCase].kind == .enumCase && exposure == .encoded
    {
      if case .tuple(let payload) = program.type(of: enumCase) { parts += payload.map { ($0.label, $0.type) } }
    }
    for (name, type) in parts {
      let element: SwiftType = type.innermost
      if let nested = element.declaration {
        if let found = sensitiveField(of: nested, categories, exposure, seen: &seen) { return found }
      } else if let sensitivity = sensitivity(ofName: name), categories.contains(sensitivity.category),
        element.externalName.map(PlatformTypes.textual.contains) == true,
        !(sensitivity.isAmbiguous && owner.hasWord(in: Vocabulary.harmlessContexts))
      {
        return (sensitivity, owner + "." + program.text(name))
      }
    }
    return nil
  }
}
