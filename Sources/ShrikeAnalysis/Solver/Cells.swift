import ShrikeIR

/// Everything that fills a variable, in any instance.
struct Cell {
  /// The values that are assigned, or passed to a memberwise initializer.
  var stores: [Value] = []
  /// The reads of `$name`, through which something else may write.
  var bindings: [Value] = []
  /// How many places put something other than a constant into an instance's field; none for a shared variable.
  var writers: Int = 0
  var isPresumedRemote: Bool = false
}

/// Collects what is stored in each variable.
final class Cells: AnalysisPart {
  private struct HeldField: QuickKey {
    let field: VariableID
    let holder: VariableID

    var hashWord: UInt64 { field.hashWord.mixing(holder.index << 32) }
  }

  private lazy var known: Memo<Variable, Cell> = Memo(for: program.code.variables)
  private var held: QuickMap<HeldField, Cell> = [:]

  func cell(_ id: VariableID) -> Cell {
    if let cell = known[id] { return cell }
    let variable: Variable = program[id]
    let changes: [Value] = callGraph.changes(of: id)
    let writes: [Value] = changes.filter { program[$0].operation == .write }
    let constructions: [Value] = variable.owner.exists ? callGraph.constructions(of: variable.owner) : []
    var cell = Cell(bindings: changes.filter(program.isBinding), isPresumedRemote: isPresumedRemote(id))
    cell.stores =
      writes.flatMap(program.arguments)
      + constructions.compactMap { signatures.memberwiseArgument(variable.name, of: $0) }
    cell.stores += publishers(assignedTo: id) + changes.flatMap(storesUnderLock)
    cell.stores += twins(of: id).flatMap(callGraph.changes).flatMap {
      program[$0].operation == .write ? program.arguments(of: $0) : storesUnderLock($0)
    }
    if constructions.count > 1, !variable.modifiers.contains(.isStatic) {
      // A store in an initializer stands for each call of it.
      // Changing a part of what a field holds adds no other object's value to it.
      let varying: [Value] = cell.stores.filter {
        ![.literal, .write, .subscriptWrite].contains(program[$0].operation)
      }
      let isInitialized: Bool = varying.contains { program[program.function(of: $0)].kind == .initializer }
      cell.writers = varying.count + (isInitialized ? constructions.count - 1 : 0)
    }
    known.set(cell, for: id)
    return cell
  }

  /// Whether a variable always has its initial value.
  func isFixed(_ id: VariableID) -> Bool {
    program[id].modifiers.contains(.isLet) && program[id].initialValue.exists
  }

  /// Whether only decoding fills a field. Generic network layers break the trace to the reply, so it stands in for one.
  private func isPresumedRemote(_ id: VariableID) -> Bool {
    let variable: Variable = program[id]
    guard variable.owner.exists, !variable.modifiers.contains(.isStatic), traits.isDecodable(variable.owner) else {
      return false
    }
    guard !isFixed(id) else { return false }
    let constructions: [Value] = callGraph.constructions(of: variable.owner).filter {
      program.argument("from", of: $0) == nil
    }
    // Settings that the app makes, saves and loads again are decoded too.
    if !constructions.isEmpty, hierarchy.declaration(variable.owner, isA: "Encodable") { return false }
    return !constructions.contains { call in
      !program[call].operands.isEmpty
        && !program.operands(of: call).contains { program.text($0.label).hasPrefix("serialized") }
        && !program.arguments(of: call).allSatisfy {
          folding.text(of: $0).whole != nil || program[$0].form == .null
        }
    }
  }

  /// Whether a variable can get values that no store in the code shows.
  func isFilledOutOfSight(_ id: VariableID) -> Bool {
    let variable: Variable = program[id]
    return !isFixed(id) && variable.kind == .stored
      && (variable.wrapper.exists || (variable.owner.exists && traits.isDecodable(variable.owner)))
  }

  /// What `lock.withLock { $0 = value }` puts into the lock that is read here.
  private func storesUnderLock(_ read: Value) -> [Value] {
    guard program.symbol("withLock").exists else { return [] }
    return program.users(of: read).filter { program.name(of: $0) == "withLock" && program[$0].base == read }
      .flatMap(callGraph.handlers).flatMap { closure in
        let name: Symbol? = program.parameters(of: closure).first.flatMap { program[$0.value].name.ifExists }
        return program.body(of: closure).filter {
          program[$0].operation == .bind && program[$0].name.exists && program[$0].name == name ?? program.symbol("$0")
        }
      }
  }

  /// The other properties that swift-sharing keeps under the same key, and so in the same place.
  private func twins(of id: VariableID) -> [VariableID] {
    guard let key = sharedKey(of: id) else { return [] }
    return mentions.occurrences(of: ["Shared"]).compactMap { program[program.function(of: $0)].variable.ifExists }
      .filter { $0 != id && sharedKey(of: $0) == key }
  }

  private func sharedKey(of id: VariableID) -> [String]? {
    guard let wrapper = program[id].wrapperFunction.ifExists,
      let call = program.body(of: wrapper).first(where: { ["Shared", "SharedReader"].contains(program.name(of: $0)) }),
      let key = program.arguments(of: call).dropFirst().first
    else { return nil }
    return [program.name(of: key)] + program.arguments(of: key).map { folding.keyName(of: $0) ?? program.name(of: $0) }
  }

  /// The publishers that `assign(to: \.name, on:)` stores in a variable.
  private func publishers(assignedTo id: VariableID) -> [Value] {
    guard program.symbol("assign").exists else { return [] }
    return program.occurrences(of: program[id].name).filter { program[$0].operation == .closure }.compactMap {
      keyPath in
      guard let call = program.users(of: keyPath).first, program.name(of: call) == "assign",
        let object = program.argument("on", of: call)
      else { return nil }
      return inference.type(of: object).nominal == typeNames.nominal(of: program[id].owner)
        ? apis.receiver(of: call) : nil
    }
  }

  /// What fills a field of the one object that `holder` holds: the stores through other such constants are left out.
  func cell(_ id: VariableID, in holder: VariableID) -> Cell {
    var cell: Cell = cell(id)
    guard holder.exists else { return cell }
    if let known = held[HeldField(field: id, holder: holder)] { return known }
    let elsewhere: [Value] = callGraph.changes(of: id).filter { access in
      program[access].operation == .write && program[access].form == .member
        && ![.absent, holder].contains(self.holder(of: program[access].base))
    }.flatMap(program.arguments)
    cell.stores.removeAll(where: Set(elsewhere).contains)
    cell.writers = max(cell.writers - elsewhere.count, 0)
    held.set(cell, for: HeldField(field: id, holder: holder))
    return cell
  }

  /// The constant that an object was made for, as in `let row = FormRow()`. Two such constants hold two objects.
  func holder(of object: Value) -> VariableID {
    let read: Value = defUse.object(of: object)
    guard program[read].operation == .read, let variable = resolver.resolve(read).variables.first, isFixed(variable),
      let made = program.results(of: program[variable].initialValue).first, program[made].operation == .call
    else { return .absent }
    return resolver.resolve(made).type == nil ? .absent : variable
  }

  /// The enum case that a pattern takes a payload from: by the subject's type, or else the only one of that name.
  func enumCase(readBy payload: Value) -> VariableID {
    let named: [VariableID] = hierarchy.variables(named: program[payload].name).filter { program[$0].kind == .enumCase }
    guard let declaration = inference.type(of: program[payload].base).declaration else {
      return named.count == 1 ? named[0] : .absent
    }
    return named.first { program[$0].owner == declaration } ?? .absent
  }

  /// The calls that make a case with its payload. One of unknown type counts if no other enum could be meant.
  func makers(of enumCase: VariableID) -> [Value] {
    let isOnly: Bool = hierarchy.variables(named: program[enumCase].name).count { program[$0].kind == .enumCase } == 1
    return program.occurrences(of: program[enumCase].name).filter { call in
      guard program[call].operation == .call else { return false }
      let resolution: Resolution = resolver.resolve(call)
      return resolution.variables.contains(enumCase)
        || (program[call].form == .leadingDot && !resolution.isProject
          && (isOnly || program.file(of: call) == program.file(of: enumCase)))
    }
  }
}
