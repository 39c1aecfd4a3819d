import ShrikeCatalog
import ShrikeIR

/// What can be told of a string without following calls.
package struct ConstantText: Hashable {
  /// Stands for a part that is not known.
  package static let gap: Character = "\u{1}"
  static let unknown: ConstantText = ConstantText(pattern: String(gap))

  /// The text, with ``gap`` for each unknown part.
  package let pattern: String

  /// The whole text, if it is known.
  package var whole: String? { pattern.utf8.contains(1) ? nil : pattern }
  /// Whether any of it is known.
  package var isPartlyKnown: Bool { pattern.utf8.contains { $0 != 1 } }
}

extension Program {
  /// The text of a value, as far as literals, constants, raw values and templates give it.
  package func constantText(of value: Value) -> ConstantText {
    if let known = texts[value] { return known }
    texts.set(.unknown, for: value)
    let text: ConstantText = computeText(of: value)
    texts.set(text, for: value)
    return text
  }

  /// What a dictionary key, header or channel is called: its text or, for the SDK's constants, their name.
  package func keyName(of value: Value) -> String? {
    if let text = constantText(of: value).whole { return text }
    let definition: Value = definition(of: value)
    let instruction: Instruction = self[definition]
    // A key path is named after its last property.
    if instruction.operation == .closure, instruction.name.exists { return name(of: definition) }
    guard instruction.operation == .read || instruction.operation == .call else { return nil }
    let resolution: Resolution = resolve(definition)
    if let fixed = fixedValue(of: resolution), let name = keyName(ofFixed: fixed) { return name }
    if resolution.name == "rawValue", instruction.base.exists { return keyName(of: instruction.base) }
    if instruction.operation == .call {
      return instruction.operands.count == 1 && resolution.type != nil ? keyName(of: arguments(of: definition)[0]) : nil
    }
    if let variable = resolution.variables.first {
      return self[variable].modifiers.contains(.isStatic) ? resolution.name : nil
    }
    return receiver(of: definition) == nil ? resolution.name : nil
  }

  /// The expression that a `let` constant, or a property with a one-line getter, always has.
  package func fixedValue(of resolution: Resolution) -> Value? {
    guard resolution.variables.count == 1, let variable = resolution.variables.first.map({ self[$0] }) else {
      return nil
    }
    let function: FunctionID = variable.modifiers.contains(.isLet) ? variable.initialValue : variable.getter
    guard function.exists else { return nil }
    let exits: [Value] = exits(of: function)
    return exits.count == 1 ? self[exits[0]].base.ifExists : nil
  }

  /// One more step towards the SDK's constant, which cannot lead back into the project's.
  private func keyName(ofFixed value: Value) -> String? {
    let definition: Value = definition(of: value)
    guard self[definition].operation.usesName, !resolve(definition).isProject else { return nil }
    if self[definition].operation == .read { return receiver(of: definition) == nil ? name(of: definition) : nil }
    return arguments(of: definition).first.flatMap { constantText(of: $0).whole }
  }

  private func computeText(of value: Value) -> ConstantText {
    let instruction: Instruction = self[value]
    switch instruction.operation {
    case .literal:
      return instruction.form == .null ? .unknown : ConstantText(pattern: name(of: value))
    case .bind, .cast:
      return constantText(of: instruction.base)
    case .template:
      var pattern: String = ""
      for part in arguments(of: value) where pattern.utf8.count < Limits.constantTextLength {
        pattern += constantText(of: part).pattern
      }
      return pattern.utf8.count < 2 * Limits.constantTextLength ? ConstantText(pattern: pattern) : .unknown
    case .read, .call:
      let resolution: Resolution = resolve(value)
      if let variable = resolution.variables.first, self[variable].kind == .enumCase,
        !self[variable].initialValue.exists
      {
        return instruction.operation == .read ? ConstantText(pattern: resolution.name) : .unknown
      }
      if instruction.operation == .read, let fixed = fixedValue(of: resolution) { return constantText(of: fixed) }
      return sameContent(as: value).map(constantText) ?? .unknown
    default:
      return .unknown
    }
  }

  /// The one input that a conversion such as `URL(string:)` or `.lowercased()` passes on unchanged.
  package func sameContent(as value: Value) -> Value? {
    let rows: [Entry<TransferRow>] = transfers(of: value).filter { $0.row.effect != .checks }
    guard !rows.isEmpty, rows.allSatisfy({ $0.row.effect == .same }) else { return nil }
    return select(rows[0].selectors[0], of: value).first
  }
}
