import ShrikeIR

/// What becomes of an object's fields at a sink.
enum Exposure {
  /// They are encoded, as `CodingKeys` says.
  case encoded
  /// They are printed, unless the type describes itself.
  case described
  /// They are left behind, as when an address is made from the object.
  case none
}

/// Finds the sensitive fields that printing or encoding an object gives away.
final class SecretObjects: AnalysisPart {
  /// A sensitive field, perhaps of an object within the object.
  private struct Field {
    let dataClass: DataClass
    /// With its type's name.
    let title: String
    let variable: VariableID?
    var assumptions: Assumptions
    /// The optionals on the way to it.
    var optionals: Int
    /// The objects between the outermost one and its own.
    var depth: Int = 0
  }

  private struct Question: QuickKey {
    let type: DeclarationID
    let classes: Set<DataClass>
    let exposure: Exposure

    var hashWord: UInt64 { type.hashWord }
  }

  private var sensitiveFields: QuickMap<Question, Field?> = [:]
  /// For some data, the call that decodes it or the subscript that reads a credential from it.
  private lazy var replies: [Value: Value] = indexReplies()

  /// An object of one of the project's types holds the secrets that its fields are named for.
  func judge(_ object: Value, of type: SwiftType, _ classes: Set<DataClass>, _ exposure: Exposure) -> Search.Verdict? {
    guard !type.isMeta else { return nil }
    let innermost: SwiftType = type.innermost
    if exposure == .encoded, let name = innermost.externalName, PlatformTypes.tokenHolders.contains(name),
      classes.contains(.token)
    {
      return .found(.sensitive(.token, name: name))
    }
    guard let declaration = innermost.declaration, program[declaration].kind != .interface else { return nil }
    // A protocol buffer declares every message that it can be, and holds one.
    if traits.isWireMessage(declaration) { return .proceed }
    if var field = sensitiveField(for: Question(type: declaration, classes: classes, exposure: exposure)) {
      if let variable = field.variable, field.depth == 0, field.optionals > 0, isLeftNil(variable, in: object) {
        return .stop
      }
      // A type only says what a field can hold: this may be a copy that was emptied, or never filled.
      if field.variable.map({ isRead($0, beside: object) }) == true { field.optionals = 0 }
      field.assumptions.insert(
        .fieldIsSet,
        if: field.optionals > 1 || field.variable.map(isEverEmptied) == true && field.assumptions.doubt == 0)
      // A server leaves credentials out of the records that it nests, but not a customer's own details.
      let isOftenEmpty: Bool = field.optionals > 1 && !(exposure == .encoded && Set.personal.contains(field.dataClass))
      field.assumptions.insert(.deepPath, if: field.depth > (isOftenEmpty ? 0 : 2))
      return .found(.sensitive(field.dataClass, name: field.title), field.assumptions)
    }
    if program[declaration].kind == .enumeration {
      let describesItself: Bool = exposure == .described && hierarchy.declares("description", in: .project(declaration))
      return describesItself || (exposure == .none && !hasAddressPayload(declaration)) ? .stop : .proceed
    }
    let exposed: Int = exposedFields(of: declaration, exposure).count
    return exposed == 0 || exposed < hierarchy.fields(of: declaration).count ? .stop : .proceed
  }

  /// A reply holds the secrets of the type that it is decoded as, and those that are read from it by key.
  func judgeReply(_ data: Value, _ classes: Set<DataClass>) -> Search.Verdict? {
    let parsedFrom: Value? = program[data].operation == .call ? wholeThatHolds(data) : nil
    guard
      let reading = replies[data] ?? parsedFrom.flatMap({ program.name(of: data) == "jsonObject" ? replies[$0] : nil })
    else { return nil }
    if program[reading].operation == .subscriptRead, let name = secretNames.name(of: reading, .unknown) {
      guard classes.contains(name.sensitivity.dataClass),
        let assumptions = evidence.assumptions(for: name.sensitivity, at: [reading]), assumptions.doubt < 2
      else { return nil }
      return .foundOrBetter(.sensitive(name.sensitivity.dataClass, name: name.text), [.replyHoldsSecret])
    }
    guard case .found(let kind, let assumptions)? = judge(reading, of: inference.type(of: reading), classes, .encoded),
      assumptions.doubt == 0
    else { return nil }
    return .foundOrBetter(kind, [.replyHoldsSecret])
  }

  /// Whether bytes are only known as a secret by a decoding that does not run when `use` does, as for an error's body.
  func isBesideDecoding(_ use: Value, of origin: Origin) -> Bool {
    guard let decoding = replies[origin.value] else { return false }
    let required: [(condition: Value, holds: Bool)] = control.conditions(controlling: decoding)
    return control.conditions(controlling: use).contains { test in
      required.contains { $0.condition == test.condition && $0.holds != test.holds }
    }
  }

  private func exposedFields(of declaration: DeclarationID, _ exposure: Exposure) -> [VariableID] {
    let nominal: Nominal = .project(declaration)
    switch exposure {
    case .none:
      return []
    case .described:
      let hidesFields: Bool =
        program[declaration].kind == .reference
        || ["description", "debugDescription"].contains { hierarchy.declares($0, in: nominal) }
      return hidesFields ? [] : hierarchy.fields(of: declaration)
    case .encoded:
      guard let encoder = hierarchy.functions(of: nominal).first(where: { program.text(program[$0].name) == "encode" })
      else {
        let isCoded: Bool =
          program[declaration].kind != .reference || hierarchy.declaration(declaration, isA: "Encodable")
        return isCoded ? hierarchy.encodedFields(of: declaration) : []
      }
      let mentioned: Set<Symbol> = Set(
        program[encoder].body.filter { program[$0].form != .leadingDot }.map { program[$0].name })
      return hierarchy.fields(of: declaration).filter { mentioned.contains(program[$0].name) }
    }
  }

  private func indexReplies() -> [Value: Value] {
    var found: [Value: Value] = [:]
    for read in mentions.occurrences(of: ["subscript"]) where program[read].operation == .subscriptRead {
      guard let key = program.arguments(of: read).first, program[key].form == .string,
        words.judge(name: program.name(of: key)).map({ Set.credentials.contains($0.dataClass) }) == true,
        !resolver.resolve(read).isProject
      else { continue }
      for whole in sequence(first: program.definition(of: program[read].base), next: wholeThatHolds) {
        found[whole] = read
      }
    }
    for call in mentions.occurrences(of: ["decode"]) {
      if let bytes = program.argument("from", of: call) { found[program.definition(of: bytes)] = call }
    }
    return found
  }

  /// The dictionary or data that a part was taken or parsed from.
  private func wholeThatHolds(_ part: Value) -> Value? {
    if program[part].operation == .subscriptRead { return program.definition(of: program[part].base) }
    let parsing: Entry<TransferRow>? = apis.transfers(of: part).first {
      $0.row.effect == .derives && $0.row.grants?.contains(.decoded) == true
    }
    return parsing.flatMap { apis.select($0.selectors[0], of: part).first }.map(program.definition)
  }

  private func hasAddressPayload(_ enumeration: DeclarationID) -> Bool {
    hierarchy.variables(of: enumeration).contains {
      inference.type(of: $0).arguments.contains { $0.externalName == "URL" }
    }
  }

  /// Whether the function that has an object also takes this field out, and so expects it to be set.
  private func isRead(_ field: VariableID, beside object: Value) -> Bool {
    program[program.function(of: object)].body.contains {
      program[$0].operation == .read && program[$0].name == program[field].name && $0 > object
    }
  }

  private func isEverEmptied(_ field: VariableID) -> Bool {
    callGraph.changes(of: field).contains { use in
      program[use].operation == .write && program.arguments(of: use).allSatisfy { program[$0].form == .null }
    }
  }

  /// Whether every place that makes this object is in sight, and none gives the field a value.
  private func isLeftNil(_ field: VariableID, in object: Value) -> Bool {
    let makers: [Origin] = constants.graph.origins(of: object)
    return !makers.isEmpty
      && makers.allSatisfy {
        program[$0.value].operation == .call && resolver.resolve($0.value).type?.declaration != nil
      }
      && constants.graph.origins(of: object, property: program[field].name).allSatisfy {
        $0.kind == .literal("nil", .null)
      }
  }

  private func sensitiveField(for question: Question) -> Field? {
    if let known = sensitiveFields[question] { return known }
    var seen: Set<DeclarationID> = []
    let field: Field? = sensitiveField(of: question.type, question.classes, question.exposure, seen: &seen)
    sensitiveFields.set(field, for: question)
    return field
  }

  private func sensitiveField(
    of declaration: DeclarationID, _ classes: Set<DataClass>, _ exposure: Exposure, seen: inout Set<DeclarationID>
  ) -> Field? {
    guard seen.count < Limits.nestedTypes, seen.insert(declaration).inserted else { return nil }
    var fields: [VariableID] = exposedFields(of: declaration, exposure)
    for case .project(let parent) in hierarchy.lineage(of: .project(declaration)).dropFirst()
    where program[parent].kind == .reference {
      fields += exposedFields(of: parent, exposure)
    }
    var parts: [(name: Symbol, type: SwiftType, variable: VariableID?)] = fields.map {
      (program[$0].name, inference.type(of: $0), $0)
    }
    // Printing an enum shows one case's payload, and mostly not the one with the secret.
    for enumCase in hierarchy.variables(of: declaration)
    where program[enumCase].kind == .enumCase && exposure == .encoded {
      if case .tuple(let payload) = inference.type(of: enumCase) { parts += payload.map { ($0.label, $0.type, nil) } }
    }
    var best: Field?
    for (name, type, variable) in parts {
      var field: Field?
      if let nested = type.innermost.declaration {
        field = sensitiveField(of: nested, classes, exposure, seen: &seen)
        field?.depth += 1
      } else if type.innermost.externalName.map(PlatformTypes.textual.contains) == true,
        exposure == .encoded || type.externalName != "Data"
      {
        field = textField(name, variable, of: declaration)
      }
      guard var field, classes.contains(field.dataClass) else { continue }
      if variable.map({ program[$0].modifiers.contains(.isOptional) }) == true { field.optionals += 1 }
      if field.assumptions.doubt == 0 { return field }
      if field.assumptions.doubt < best?.assumptions.doubt ?? .max { best = field }
    }
    return best
  }

  private func textField(_ name: Symbol, _ variable: VariableID?, of owner: DeclarationID) -> Field? {
    var title: String { program.text(program[owner].name) + "." + program.text(name) }
    let used: DataClass? = variable.flatMap(secretUses.dataClass(of:))
    guard let named = secretNames.sensitivity(ofName: name) ?? variable.flatMap(secretNames.sensitivity(ofField:))
    else {
      return used.map {
        Field(dataClass: $0, title: title, variable: variable, assumptions: [.knownByUse], optionals: 0)
      }
    }
    return (used == nil ? evidence.assumptions(for: named, at: [], in: owner) : []).map {
      Field(dataClass: named.dataClass, title: title, variable: variable, assumptions: $0, optionals: 0)
    }
  }
}
