import ShrikeIR

/// Finds the catalog's rows for a use of an API, and the uses for a row.
final class KnownAPIs: ProgramPart {
  /// The labels of a call, with nil for a trailing closure.
  private struct Labels: RandomAccessCollection {
    let program: Program
    let operands: Run<Operand>

    var startIndex: Int { 0 }
    var endIndex: Int { operands.count }

    subscript(position: Int) -> String? {
      let operand: Operand = program.code.operands[operands[position]]
      return program.isTrailingClosure(operand.value) ? nil : operand.label.exists ? program.text(operand.label) : "_"
    }
  }

  private let transferRows: Memo<Instruction, [Entry<TransferRow>]>
  /// For each name, the marks of the indexes that have it, and these two.
  private var marks: [UInt8]
  private static let standIn: UInt8 = 64
  private static let lookedUp: UInt8 = 128

  override init(_ program: Program) {
    transferRows = Memo(for: program.code.instructions)
    marks = Array(repeating: 0, count: program.code.strings.count)
    super.init(program)
  }

  /// Most names have no row, and only a few can turn out to have another name.
  func mayMatch<Content>(_ index: RowIndex<Content>, _ value: Value) -> Bool {
    guard index.mark != 0 else { return true }
    let name: Symbol = program[value].name
    let wanted: UInt8 = index.mark | (program[value].operation == .call ? Self.standIn : 0)
    guard name.exists else { return program[value].operation == .call }
    if marks[name.index] == 0 { marks[name.index] = marks(of: program.text(name)) }
    return marks[name.index] & wanted != 0
  }

  private func marks(of name: String) -> UInt8 {
    func mark<Content>(_ index: RowIndex<Content>) -> UInt8 { index.hasEntries(for: name) ? index.mark : 0 }
    return mark(catalog.sources) | mark(catalog.sinks) | mark(catalog.transfers) | mark(catalog.types)
      | (Self.mayStandForAnother(name) ? Self.standIn : 0) | Self.lookedUp
  }

  /// The rows that describe a read, assignment or call.
  func matches<Content>(_ index: RowIndex<Content>, _ value: Value) -> [Entry<Content>] {
    guard mayMatch(index, value) else { return [] }
    let resolution: Resolution = resolver.resolve(value)
    var name: String = resolution.name
    if program[value].operation == .call, let variable = resolution.variables.first,
      inference.type(of: variable).externalName == "OpenURLAction"
    {
      name = "callAsFunction"
    }
    let entries: [Entry<Content>] = index[name]
    guard !entries.isEmpty else { return [] }
    let labels: Labels? =
      program[value].operation == .read || program[value].operation == .write ? nil : labels(of: value)
    let found: [Entry<Content>] = entries.filter { entry in
      entry.pattern.isAssignment == program.isWrite(value) && entry.pattern.accepts(labels: labels)
        && (name != resolution.name || matchesOwner(of: entry, resolution, value))
    }
    return found.contains { $0.isCustom } ? found.filter { $0.isCustom } : found
  }

  /// The transfer rows for a read, assignment or call.
  func transfers(of value: Value) -> [Entry<TransferRow>] {
    guard program[value].operation.usesName, mayMatch(catalog.transfers, value) else { return [] }
    return transferRows.value(for: value) { matches(catalog.transfers, value) }
  }

  /// Every use of the APIs of these entries, in the order of the code.
  func uses<Content>(of entries: [Entry<Content>], in index: RowIndex<Content>) -> [(
    value: Value, entry: Entry<Content>
  )] {
    var entriesByName: [String: [Entry<Content>]] = [:]
    for entry in entries {
      // Initializers may be spelled `.init`, and SwiftUI's action is called by the name of the property that holds it.
      let initializer: [String] = entry.pattern.names[0].isCapitalized ? ["init"] : []
      let holders: [String] = entry.pattern.names == ["callAsFunction"] ? ["openURL", "openUrl"] : []
      for name in entry.pattern.names + initializer + holders { entriesByName[name, default: []].append(entry) }
    }
    // Labels are compared first, which spares resolving most calls with a common name.
    let candidates: [Value] = entriesByName.flatMap { name, entries in
      program.occurrences(of: program.symbol(name)).filter { program[$0].operation.usesName }.filter { value in
        let labels: Labels? = program[value].operation == .call ? labels(of: value) : nil
        return entries.contains {
          $0.pattern.isAssignment == program.isWrite(value) && (labels == nil || $0.pattern.accepts(labels: labels))
        }
      }
    }
    let wanted: Set<ObjectIdentifier> = Set(entries.map(ObjectIdentifier.init))
    return candidates.sorted().flatMap { value in
      matches(index, value).filter { wanted.contains(ObjectIdentifier($0)) }.map { (value, $0) }
    }
  }

  /// The inputs of a use that selectors pick; closures' results are not among them.
  func select(_ selectors: [Selector], of value: Value) -> [Value] {
    let operands: ArraySlice<Operand> = program.operands(of: value)
    return selectors.flatMap { selector -> [Value] in
      switch selector {
      case .receiver: receiver(of: value).map { [$0] } ?? []
      case .newValue: operands.suffix(1).map(\.value)
      case .position(let position): operands.dropFirst(position).prefix(1).map(\.value)
      case .positionsFrom(let position): operands.dropFirst(position).map(\.value)
      case .label(let label): program.argument(label, of: value).map { [$0] } ?? []
      case .closureResult, .promise: []
      }
    }
  }

  /// The value that a member is used on, written or not. A type or module is no value.
  func receiver(of value: Value) -> Value? {
    let instruction: Instruction = program[value]
    guard instruction.base.exists, instruction.form != .plain else { return nil }
    let resolution: Resolution = resolver.resolve(value)
    guard !resolution.callsValue else { return nil }
    if instruction.form == .member { return resolution.receiver?.isMeta == true ? nil : instruction.base }
    if resolution.type != nil || inference.type(of: instruction.base).isMeta { return nil }
    if resolution.isProject { return resolution.receiver == nil ? nil : instruction.base }
    guard extendsPlatformType(at: value) else { return nil }
    // The SDK's global constants and C functions are not spelled like members.
    let name: [UInt8] = Array(resolution.name.utf8.prefix(2))
    let isGlobal: Bool = resolution.name.utf8.contains(0x5F) || (name.count == 2 && name[0] == 0x6B && name[1] < 0x5B)
    return isGlobal ? nil : instruction.base
  }

  /// The source rows for methods that the app implements, if `function` is one.
  func parameterSources(of function: FunctionID) -> [(parameter: Value, row: SourceRow)] {
    guard program[function].kind == .function, catalog.sources.hasEntries(for: program.text(program[function].name))
    else { return [] }
    let parameters: [Parameter] = program.parameters(of: function)
    let labels: [String?] = parameters.map { $0.label.exists ? program.text($0.label) : "_" }
    return catalog.sources[program.text(program[function].name)].compactMap { entry in
      guard entry.row.output == .parameter, entry.pattern.accepts(labels: labels) else { return nil }
      let position: Int? =
        switch entry.selectors[0].first {
        case .label(let label)?: labels.firstIndex(of: label)
        case .position(let position)?: position < labels.count ? position : nil
        default: nil
        }
      return position.map { (parameters[$0].value, entry.row) }
    }
  }

  /// Whether a type of the project is a copy of the library type that has its name.
  func isVendored(_ nominal: Nominal) -> Bool {
    PlatformTypes.vendored[program.name(of: nominal)].map { hierarchy.declares($0, in: nominal) } ?? false
  }

  private static func mayStandForAnother(_ name: String) -> Bool {
    name.utf8.first.map { $0 < UInt8(ascii: "a") } ?? true || name == "init" || name == "openURL" || name == "openUrl"
  }

  private func labels(of value: Value) -> Labels { Labels(program: program, operands: program[value].operands) }

  private func extendsPlatformType(at value: Value) -> Bool {
    typeNames.selfType(in: program[program.function(of: value)].owner).externalName != nil
  }

  private func matchesOwner<Content>(of entry: Entry<Content>, _ resolution: Resolution, _ value: Value) -> Bool {
    let form: Instruction.Form = program[value].form
    if resolution.isProject, !entry.isCustom {
      if platformConformers(of: resolution).contains(where: { isOwner($0, of: entry) }) { return true }
      // An extension's overload that seems to call itself means the SDK's own.
      let callsItself: Bool =
        resolution.functions == [program.outermostFunction(of: value)] && extendsPlatformType(at: value)
      guard callsItself || (resolution.type ?? resolution.receiver)?.nominal.map(isVendored) == true else {
        return false
      }
    }
    let owners: [String] = entry.pattern.owners
    if owners.isEmpty {
      guard let nominal = resolution.receiver?.nominal else { return form == .bare || resolution.type != nil }
      return form == .bare
        || (resolution.receiver?.isMeta == true
          && typeNames.isModule(nominal, in: program.scope(of: program.function(of: value))))
    }
    let isImplicit: Bool = form == .bare && resolution.type == nil
    if owners == ["*"] {
      return !isImplicit ? form != .bare : extendsPlatformType(at: value) || program[value].operation != .read
    }
    let receiver: SwiftType? =
      isImplicit ? typeNames.selfType(in: program[program.function(of: value)].owner) : resolution.receiver
    return receiver?.nominal.map { isOwner($0, of: entry) } == true
  }

  private func isOwner<Content>(_ nominal: Nominal, of entry: Entry<Content>) -> Bool {
    entry.pattern.owners == ["*"]
      || hierarchy.lineage(of: nominal).contains { ancestor in
        if case .project = ancestor, !entry.isCustom, !isVendored(ancestor) { return false }
        let name: String = program.name(of: ancestor)
        let isNested: Bool = name.hasByte(UInt8(ascii: "."))
        return entry.pattern.owners.contains { $0 == name || (isNested && name.hasSuffix("." + $0)) }
      }
  }

  /// The SDK's types whose own members meet the requirement that a use names.
  private func platformConformers(of resolution: Resolution) -> [Nominal] {
    guard let receiver = resolution.receiver?.declaration,
      !resolution.functions.isEmpty || !resolution.variables.isEmpty,
      resolution.functions.allSatisfy({ program[$0].modifiers.contains(.isRequirement) }),
      resolution.variables.allSatisfy({ program[$0].modifiers.contains(.isRequirement) })
    else { return [] }
    let labels: [[Symbol]] = resolution.functions.map { program.parameters(of: $0).map(\.label) }
    return (hierarchy.subtypes[receiver] ?? []).filter { conformer in
      guard case .external = conformer else { return false }
      return labels.isEmpty
        ? !hierarchy.declares(resolution.name, in: conformer)
        : !hierarchy.functions(of: conformer).contains {
          program.text(program[$0].name) == resolution.name && labels.contains(program.parameters(of: $0).map(\.label))
        }
    }
  }
}

extension Instruction.Operation {
  /// Whether the instruction's name has to be resolved.
  var usesName: Bool {
    self == .read || self == .call || self == .write || self == .subscriptRead || self == .subscriptWrite
  }
}
