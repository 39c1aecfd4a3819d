import ShrikeIR
import ShrikeSemantics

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

extension Flow {
  func cell(_ id: VariableID) -> Cell {
    if let known = cells[id] { return known }
    let variable: Variable = program[id]
    let accesses: [Value] = program.accesses(of: id)
    let writes: [Value] = accesses.filter { program[$0].operation == .write }
    let constructions: [Value] = variable.owner.exists ? program.constructions(of: variable.owner) : []
    var cell: Cell = Cell(bindings: accesses.filter(isBinding), isPresumedRemote: isPresumedRemote(id))
    cell.stores =
      writes.flatMap(program.arguments) + constructions.compactMap { program.memberwiseArgument(variable.name, of: $0) }
    cell.stores += publishers(assignedTo: id)
    if constructions.count > 1, !variable.modifiers.contains(.isStatic) {
      // A store in an initializer stands for each call of it.
      // Changing a part of what a field holds adds no other object's value to it.
      let varying: [Value] = cell.stores.filter {
        ![.literal, .write, .subscriptWrite].contains(program[$0].operation)
      }
      let isInitialized: Bool = varying.contains { program[program.function(of: $0)].kind == .initializer }
      cell.writers = varying.count + (isInitialized ? constructions.count - 1 : 0)
    }
    cells[id] = cell
    return cell
  }

  /// Whether a variable always has its initial value.
  func isFixed(_ id: VariableID) -> Bool {
    program[id].modifiers.contains(.isLet) && program[id].initialValue.exists
  }

  /// Whether only decoding fills a field. Generic network layers break the trace to the reply, so it stands in for one.
  private func isPresumedRemote(_ id: VariableID) -> Bool {
    let variable: Variable = program[id]
    guard variable.owner.exists, !variable.modifiers.contains(.isStatic), isDecodable(variable.owner) else {
      return false
    }
    guard !isFixed(id) else { return false }
    let constructions: [Value] = program.constructions(of: variable.owner).filter {
      program.argument("from", of: $0) == nil
    }
    // Settings that the app makes, saves and loads again are decoded too.
    if !constructions.isEmpty, program.declaration(variable.owner, isA: "Encodable") { return false }
    return !constructions.contains { call in
      !program[call].operands.isEmpty
        && !program.operands(of: call).contains { program.text($0.label).hasPrefix("serialized") }
        && !program.arguments(of: call).allSatisfy {
          program.constantText(of: $0).whole != nil || program[$0].form == .null
        }
    }
  }

  /// Whether a variable can get values that no store in the code shows.
  func isFilledOutOfSight(_ id: VariableID) -> Bool {
    let variable: Variable = program[id]
    return !isFixed(id) && variable.kind == .stored
      && (variable.wrapper.exists || (variable.owner.exists && isDecodable(variable.owner)))
  }

  /// Whether a read is `$name`, or a member of one.
  package func isBinding(_ read: Value) -> Bool {
    let instruction: Instruction = program[read]
    guard instruction.operation == .read else { return false }
    return instruction.flags.contains(.isProjected) || (instruction.form == .member && isBinding(instruction.base))
  }

  /// The publishers that `assign(to: \.name, on:)` stores in a variable.
  private func publishers(assignedTo id: VariableID) -> [Value] {
    guard program.symbol("assign").exists else { return [] }
    return program.occurrences(of: program[id].name).filter { program[$0].operation == .closure }.compactMap {
      keyPath in
      guard let call = program.users(of: keyPath).first, program.name(of: call) == "assign",
        let object = program.argument("on", of: call)
      else { return nil }
      return program.type(of: object).home == program.home(of: program[id].owner) ? program.receiver(of: call) : nil
    }
  }
}
