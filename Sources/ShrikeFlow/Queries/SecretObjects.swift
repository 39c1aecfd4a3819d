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
    if let name = type.innermost.externalName, !type.isMeta, PlatformTypes.tokenHolders.contains(name),
      exposure == .encoded,
      categories.contains(.token)
    {
      return .found(.sensitive(Sensitivity(category: .token, isAmbiguous: false), name: name))
    }
    guard let declaration = type.innermost.declaration, !type.isMeta, program[declaration].kind != .interface
    else { return nil }
    var seen: Set<DeclarationID> = []
    if let (sensitivity, name, optionals) = sensitiveField(of: declaration, categories, exposure, seen: &seen) {
      // A type only says what a field can hold. Where the app empties that field somewhere, this may be such a copy, and
      // an optional within an optional is mostly left out.
      let guesses: Int = [seen.count > 2, optionals > 1, isEverEmptied(name)].count { $0 }
      return .found(.sensitive(sensitivity, name: name), doubts: max(guesses, sensitivity.isAmbiguous ? 1 : 0))
    }
    if program[declaration].kind == .enumeration {
      return exposure == .none || exposure == .described && program.declares("description", in: .project(declaration))
        ? .stop : .proceed
    }
    let exposed: Int = exposedFields(of: declaration, exposure).count
    return exposed == 0 || exposed < program.fields(of: declaration).count ? .stop : .proceed
  }

  /// Bytes hold the secrets of the type that they are decoded as.
  func judgeEncoding(_ bytes: Value, _ categories: Set<Sensitivity.Category>) -> Search.Verdict? {
    guard let decoding = decodedTypes[bytes],
      case .found(let kind, 0)? = judgeObject(of: program.type(of: decoding), categories, .encoded)
    else { return nil }
    return .foundOrBetter(kind, doubts: 1)
  }

  /// Whether bytes are only known as a secret by a decoding that does not run when `use` does, as for an error's body.
  package func isBesideDecoding(_ use: Value, of origin: Origin) -> Bool {
    guard let decoding = decodedTypes[origin.value] else { return false }
    let required: [(condition: Value, holds: Bool)] = conditions(controlling: decoding)
    return conditions(controlling: use).contains { test in
      required.contains { $0.condition == test.condition && $0.holds != test.holds }
    }
  }

  /// The calls of `decode`, by the value that they read.
  func indexDecodings() -> [Value: Value] {
    let decodings: [(Value, Value)] = occurrences(of: ["decode"]).compactMap { call in
      program.argument("from", of: call).map { (program.definition(of: $0), call) }
    }
    return Dictionary(decodings) { first, _ in first }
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
  ) -> (Sensitivity, name: String, optionals: Int)? {
    guard seen.count < Limits.nestedTypes, seen.insert(declaration).inserted else { return nil }
    let owner: String = program.text(program[declaration].name)
    var fields: [VariableID] = exposedFields(of: declaration, exposure)
    for case .project(let parent) in program.lineage(of: .project(declaration)).dropFirst()
    where program[parent].kind == .reference {
      fields += exposedFields(of: parent, exposure)
    }
    var parts: [(name: Symbol, type: SwiftType, optionals: Int)] = fields.map {
      (program[$0].name, program.type(of: $0), program[$0].modifiers.contains(.isOptional) ? 1 : 0)
    }
    // Printing an enum shows one case's payload, and mostly not the one with the secret.
    for enumCase in program.variables(of: declaration) where program[enumCase].kind == .enumCase && exposure == .encoded
    {
      if case .tuple(let payload) = program.type(of: enumCase) { parts += payload.map { ($0.label, $0.type, 0) } }
    }
    var unclear: (Sensitivity, String, Int)?
    for (name, type, optionals) in parts {
      let element: SwiftType = type.innermost
      if let nested = element.declaration {
        if let found = sensitiveField(of: nested, categories, exposure, seen: &seen) {
          return (found.0, found.name, found.optionals + optionals)
        }
      } else if let sensitivity = sensitivity(ofName: name), categories.contains(sensitivity.category),
        element.externalName.map(PlatformTypes.textual.contains) == true,
        !(sensitivity.isAmbiguous && owner.hasWord(in: Vocabulary.harmlessContexts))
      {
        let found: (Sensitivity, String, Int) = (sensitivity, owner + "." + program.text(name), optionals)
        guard sensitivity.isAmbiguous else { return found }
        unclear = unclear ?? found
      }
    }
    return unclear
  }
}
