import ShrikeIR

/// What can be told of a string without following calls.
struct ConstantText: Hashable {
  /// Stands for a part that is not known.
  static let gap: Character = "\u{1}"
  static let unknown: ConstantText = ConstantText(pattern: String(gap))

  /// The text, with ``gap`` for each unknown part.
  let pattern: String

  /// The whole text, if it is known.
  var whole: String? { pattern.hasByte(1) ? nil : pattern }
  /// Whether any of it is known.
  var isPartlyKnown: Bool { pattern.utf8.contains { $0 != 1 } }
}

/// Works out the text of strings and keys that the code fixes.
final class ConstantFolding: ProgramPart {
  private lazy var texts: Memo<Instruction, ConstantText> = Memo(for: program.code.instructions)

  /// The text of a value, as far as literals, constants, raw values and templates give it.
  func text(of value: Value) -> ConstantText {
    if let known = texts[value] { return known }
    texts.set(.unknown, for: value)
    let text: ConstantText = computeText(of: value)
    texts.set(text, for: value)
    return text
  }

  /// What a dictionary key, header or channel is called: its text or, for the SDK's constants, their name.
  func keyName(of value: Value) -> String? {
    if let text = text(of: value).whole { return text }
    let definition: Value = program.definition(of: value)
    let instruction: Instruction = program[definition]
    // A key path is named after its last property.
    if instruction.operation == .closure, instruction.name.exists { return program.name(of: definition) }
    guard instruction.operation == .read || instruction.operation == .call else { return nil }
    let resolution: Resolution = resolver.resolve(definition)
    if let fixed = fixedValue(of: resolution), let name = keyName(ofFixed: fixed) { return name }
    if resolution.name == "rawValue", instruction.base.exists { return keyName(of: instruction.base) }
    if instruction.operation == .call {
      return instruction.operands.count == 1 && resolution.type != nil
        ? keyName(of: program.arguments(of: definition)[0]) : nil
    }
    if let variable = resolution.variables.first {
      return program[variable].modifiers.contains(.isStatic) ? resolution.name : nil
    }
    return apis.receiver(of: definition) == nil ? resolution.name : nil
  }

  /// The expression that a `let` constant, or a property with a one-line getter, always has.
  func fixedValue(of resolution: Resolution) -> Value? {
    guard resolution.variables.count == 1, let variable = resolution.variables.first.map({ program[$0] }) else {
      return nil
    }
    let function: FunctionID = variable.modifiers.contains(.isLet) ? variable.initialValue : variable.getter
    guard function.exists else { return nil }
    let exits: [Value] = program.exits(of: function)
    return exits.count == 1 ? program[exits[0]].base.ifExists : nil
  }

  /// One more step towards the SDK's constant, which cannot lead back into the project's.
  private func keyName(ofFixed value: Value) -> String? {
    let definition: Value = program.definition(of: value)
    guard program[definition].operation.usesName, !resolver.resolve(definition).isProject else { return nil }
    if program[definition].operation == .read {
      return apis.receiver(of: definition) == nil ? program.name(of: definition) : nil
    }
    return program.arguments(of: definition).first.flatMap { text(of: $0).whole }
  }

  private func computeText(of value: Value) -> ConstantText {
    let instruction: Instruction = program[value]
    switch instruction.operation {
    case .literal:
      return instruction.form == .null ? .unknown : ConstantText(pattern: program.name(of: value))
    case .bind, .cast:
      return text(of: instruction.base)
    case .template:
      var pattern: String = ""
      for part in program.arguments(of: value) where pattern.utf8.count < Limits.constantTextLength {
        pattern += text(of: part).pattern
      }
      return pattern.utf8.count < 2 * Limits.constantTextLength ? ConstantText(pattern: pattern) : .unknown
    case .read, .call:
      let resolution: Resolution = resolver.resolve(value)
      if let variable = resolution.variables.first, program[variable].kind == .enumCase,
        !program[variable].initialValue.exists
      {
        return instruction.operation == .read ? ConstantText(pattern: resolution.name) : .unknown
      }
      if instruction.operation == .read, let fixed = fixedValue(of: resolution) { return text(of: fixed) }
      if let result = onlyResult(of: resolution), instruction.operands.isEmpty, instruction.operation == .call {
        return text(of: result)
      }
      // A subject or a lock holds other values later.
      if resolution.type?.element != nil, resolution.name != "Array" { return .unknown }
      return sameContent(as: value).map(text(of:)) ?? .unknown
    default:
      return .unknown
    }
  }

  /// The one input that a conversion such as `URL(string:)` or `.lowercased()` passes on unchanged.
  func sameContent(as value: Value) -> Value? {
    let rows: [Entry<TransferRow>] = apis.transfers(of: value).filter { $0.row.effect != .checks }
    guard !rows.isEmpty, rows.allSatisfy({ $0.row.effect == .same }) else { return nil }
    return apis.select(rows[0].selectors[0], of: value).first
  }

  /// The expression behind locals and constants.
  func constantDefinition(of value: Value) -> Value {
    let definition: Value = program.definition(of: value)
    guard program[definition].operation == .read else { return definition }
    return fixedValue(of: resolver.resolve(definition)).map(program.definition) ?? definition
  }

  /// What a function returns, if it has one way out and cannot be overridden.
  private func onlyResult(of resolution: Resolution) -> Value? {
    guard resolution.functions.count == 1, let function = resolution.functions.first,
      program[function].kind == .function,
      !program[function].owner.exists || program[function].modifiers.contains(.isStatic)
    else { return nil }
    let results: [Value] = program.results(of: function)
    return results.count == 1 ? results[0] : nil
  }
}
