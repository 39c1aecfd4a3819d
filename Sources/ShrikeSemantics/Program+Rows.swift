import ShrikeCatalog
import ShrikeIR

extension Program {
  /// The rows that describe a read, assignment or call.
  package func matches<Content>(_ index: RowIndex<Content>, _ value: Value) -> [Entry<Content>] {
    // Most names have no row, and only these few can turn out to have another name.
    let written: String = self.name(of: value)
    guard !index[written].isEmpty || (self[value].operation == .call && Self.mayStandForAnother(written)) else {
      return []
    }
    let resolution: Resolution = resolve(value)
    var name: String = resolution.name
    if self[value].operation == .call, let variable = resolution.variables.first,
      type(of: variable).externalName == "OpenURLAction"
    {
      name = "callAsFunction"
    }
    let entries: [Entry<Content>] = index[name]
    guard !entries.isEmpty else { return [] }
    let labels: [String?]? = self[value].operation == .read || self[value].operation == .write ? nil : labels(of: value)
    let found: [Entry<Content>] = entries.filter { entry in
      entry.pattern.isAssignment == isWrite(value) && entry.pattern.accepts(labels: labels)
        && (name != resolution.name || matchesOwner(of: entry, resolution, value))
    }
    return found.contains { $0.isCustom } ? found.filter { $0.isCustom } : found
  }

  /// The transfer rows for a read, assignment or call.
  package func transfers(of value: Value) -> [Entry<TransferRow>] {
    if let known = transferRows[value] { return known }
    let rows: [Entry<TransferRow>] = self[value].operation.usesName ? matches(catalog.transfers, value) : []
    transferRows.set(rows, for: value)
    return rows
  }

  /// Every use of the APIs of these entries, in the order of the code.
  package func uses<Content>(of entries: [Entry<Content>], in index: RowIndex<Content>) -> [(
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
      occurrences(of: symbol(name)).filter { value in
        guard self[value].operation.usesName else { return false }
        let labels: [String?]? = self[value].operation == .call ? labels(of: value) : nil
        return entries.contains {
          $0.pattern.isAssignment == isWrite(value) && (labels == nil || $0.pattern.accepts(labels: labels))
        }
      }
    }
    let wanted: Set<ObjectIdentifier> = Set(entries.map(ObjectIdentifier.init))
    return candidates.sorted().flatMap { value in
      matches(index, value).filter { wanted.contains(ObjectIdentifier($0)) }.map { (value, $0) }
    }
  }

  /// The inputs of a use that selectors pick; closures' results are not among them.
  package func select(_ selectors: [Selector], of value: Value) -> [Value] {
    let operands: ArraySlice<Operand> = operands(of: value)
    return selectors.flatMap { selector -> [Value] in
      switch selector {
      case .receiver: receiver(of: value).map { [$0] } ?? []
      case .newValue: operands.suffix(1).map(\.value)
      case .position(let position): operands.dropFirst(position).prefix(1).map(\.value)
      case .positionsFrom(let position): operands.dropFirst(position).map(\.value)
      case .label(let label): argument(label, of: value).map { [$0] } ?? []
      case .closureResult, .promise: []
      }
    }
  }

  /// The value that a member is used on, written or not. A type or module is no value.
  package func receiver(of value: Value) -> Value? {
    let instruction: Instruction = self[value]
    guard instruction.base.exists, instruction.form != .plain else { return nil }
    let resolution: Resolution = resolve(value)
    if instruction.form == .member { return resolution.receiver?.isMeta == true ? nil : instruction.base }
    if resolution.type != nil || type(of: instruction.base).isMeta { return nil }
    if resolution.isProject { return resolution.receiver == nil ? nil : instruction.base }
    // The SDK's global constants and C functions are not spelled like members.
    let name: [UInt8] = Array(resolution.name.utf8.prefix(2))
    let isGlobal: Bool = resolution.name.utf8.contains(0x5F) || (name.count == 2 && name[0] == 0x6B && name[1] < 0x5B)
    return extendsPlatformType(at: value) && !isGlobal ? instruction.base : nil
  }

  /// The source rows for methods that the app implements, if `function` is one.
  package func parameterSources(of function: FunctionID) -> [(parameter: Value, row: SourceRow)] {
    guard self[function].kind == .function else { return [] }
    let parameters: [Parameter] = parameters(of: function)
    let labels: [String?] = parameters.map { $0.label.exists ? text($0.label) : "_" }
    return catalog.sources[text(self[function].name)].compactMap { entry in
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
  package func isVendored(_ home: Home) -> Bool {
    PlatformTypes.vendored[name(of: home)].map { declares($0, in: home) } ?? false
  }

  private static func mayStandForAnother(_ name: String) -> Bool {
    name.utf8.first.map { $0 < UInt8(ascii: "a") } ?? true || name == "init" || name == "openURL" || name == "openUrl"
  }

  private func labels(of value: Value) -> [String?] {
    operands(of: value).map { isTrailingClosure($0.value) ? nil : $0.label.exists ? text($0.label) : "_" }
  }

  private func extendsPlatformType(at value: Value) -> Bool {
    selfType(in: self[function(of: value)].owner).externalName != nil
  }

  private func matchesOwner<Content>(of entry: Entry<Content>, _ resolution: Resolution, _ value: Value) -> Bool {
    let form: Instruction.Form = self[value].form
    if resolution.isProject, !entry.isCustom {
      // An extension's overload that seems to call itself means the SDK's own.
      let callsItself: Bool = resolution.functions == [outermostFunction(of: value)] && extendsPlatformType(at: value)
      guard callsItself || (resolution.type ?? resolution.receiver)?.home.map(isVendored) == true else { return false }
    }
    let owners: [String] = entry.pattern.owners
    if owners.isEmpty {
      guard let home = resolution.receiver?.home else { return form == .bare || resolution.type != nil }
      return form == .bare
        || (resolution.receiver?.isMeta == true && isModule(home, in: scope(of: function(of: value))))
    }
    let isImplicit: Bool = form == .bare && resolution.type == nil
    if owners == ["*"] {
      return !isImplicit ? form != .bare : extendsPlatformType(at: value) || self[value].operation != .read
    }
    let receiver: SwiftType? = isImplicit ? selfType(in: self[function(of: value)].owner) : resolution.receiver
    guard let home = receiver?.home else { return false }
    return lineage(of: home).contains { ancestor in
      if case .project = ancestor, !entry.isCustom, !isVendored(ancestor) { return false }
      let name: String = name(of: ancestor)
      return owners.contains { $0 == name || (name.utf8.count > $0.utf8.count && name.hasSuffix("." + $0)) }
    }
  }
}

extension Instruction.Operation {
  /// Whether the instruction's name has to be resolved.
  package var usesName: Bool {
    self == .read || self == .call || self == .write || self == .subscriptRead || self == .subscriptWrite
  }
}
