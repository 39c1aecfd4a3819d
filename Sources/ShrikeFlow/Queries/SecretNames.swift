// What a value's name, key or control says that it holds.

import Foundation
import ShrikeCatalog
import ShrikeIR
import ShrikeSemantics

extension Flow {
  private static let fetchingVerbs: Set<String> = Set(
    words: "get read load fetch retrieve current stored saved generate make create new decrypt valid fresh")

  /// What the name of a variable, parameter or property says that it holds.
  package func sensitivity(ofName name: Symbol) -> Sensitivity? {
    if let known = judgedNames[name] { return known }
    let judged: Sensitivity? = words.judge(name: program.text(name))
    judgedNames[name] = .some(judged)
    return judged
  }

  /// A part of an address is a secret if the name of its query item says so.
  func judgeQuery(_ value: Value, _ categories: Set<Sensitivity.Category>) -> Search.Verdict? {
    guard let user = program.users(of: value).first, program[value].operation != .literal else { return nil }
    var key: String?
    if program[user].operation == .template,
      let before = program.arguments(of: user).prefix(while: { $0 != value }).last
    {
      let text: String = program.constantText(of: before).pattern
      key =
        text.hasSuffix("=")
        ? text.lastIndex { $0 == "?" || $0 == "&" }.map { String(text[$0...].dropFirst().dropLast()) } : nil
    } else if program[user].operation == .call, program.argument("value", of: user) == value,
      isSink(user, of: .queryItem)
    {
      key = program.argument("name", of: user).flatMap(program.keyName)
    }
    guard let key, let sensitivity = words.judge(name: key), categories.contains(sensitivity.category),
      holdsText(value),
      self.sensitivity(of: program.definition(of: value), .unknown) == nil, sensitivity.category != .apiKey,
      !(sensitivity.isAmbiguous
        && (hasHarmlessContext(value) || nameOfReference(value).hasWord(in: Vocabulary.harmlessQualifiers)))
    else { return nil }
    return .foundOrBetter(.sensitive(sensitivity, name: key), doubts: 1)
  }

  /// The variables that a `SecureField` writes to.
  func variablesBoundToSecureFields() -> Set<VariableID> {
    Set(
      occurrences(of: ["SecureField"]).compactMap { program.argument("text", of: $0) }.flatMap {
        program.resolve(program.definition(of: $0)).variables
      })
  }

  /// A local that takes the result of `encrypt` is often still named for what went in.
  private func isEncryption(_ call: Value) -> Bool {
    program[call].operation == .call && ["encrypt", "seal"].contains(program.name(of: call).words.first)
  }

  /// The sensitivity that a value's own name, key or control gives it.
  func sensitivity(of value: Value, _ type: SwiftType) -> (Sensitivity, String)? {
    let instruction: Instruction = program[value]
    let name: String = program.name(of: value)
    let keyed: (Value) -> (Sensitivity, String)? = { [self] key in
      program.keyName(of: key).flatMap { name in words.judge(key: name).map { ($0, name) } }
    }
    var found: (Sensitivity, String)?
    switch instruction.operation {
    case .bind where isEncryption(program.definition(of: value)):
      return nil
    case .bind, .parameter:
      found = sensitivity(ofName: instruction.name).map { ($0, name) }
    case .read where name == "text" || name == "stringValue":
      guard let control = program.receiver(of: value).map(nameOfReference) else { return nil }
      return words.judge(control: control).map { ($0, control) }
    case .read where sensitivity(ofName: instruction.name) == nil:
      let isTyped: Bool =
        !secureEntries.isEmpty && program.resolve(value).variables.contains(where: secureEntries.contains)
      return isTyped ? (Sensitivity(category: .password, isAmbiguous: true), name) : nil
    case .read:
      guard instruction.form != .leadingDot, !name.hasPrefix("kSec"),
        let sensitivity = sensitivity(ofName: instruction.name)
      else { return nil }
      let resolution: Resolution = program.resolve(value)
      let isValue: Bool =
        resolution.variables.first.map { program[$0].kind != .enumCase }
        ?? !(resolution.receiver?.isMeta == true
        || resolution.receiver?.externalName?.hasSuffix("URLComponents") == true)
      found = isValue && resolution.functions.isEmpty && resolution.type == nil ? (sensitivity, name) : nil
    case .payload:
      let cases: ArraySlice<VariableID> =
        program.type(of: instruction.base).declaration.map(program.variables(of:)) ?? []
      guard let enumCase = cases.first(where: { program[$0].name == instruction.name }),
        case .tuple(let parts) = program.type(of: enumCase),
        let label = parts.dropFirst(Int(instruction.index)).first?.label
      else { return nil }
      found = sensitivity(ofName: label).map { ($0, program.text(label)) }
    case .subscriptRead:
      found = program.arguments(of: value).first.flatMap(keyed)
    case .call:
      let nameWords: [String] = name.words
      let fetches: Bool = nameWords.first.map(Self.fetchingVerbs.contains) == true
      if fetches || ["string", "data", "value", "object", "password"].contains(name) {
        found = program.arguments(of: value).first.flatMap(keyed)
        if found != nil, isTranslation(value) { return nil }
      }
      if found == nil, name.first?.isLowercase == true, instruction.form != .leadingDot,
        fetches || instruction.operands.isEmpty || nameWords.count == 1
      {
        found = sensitivity(ofName: instruction.name).flatMap { fetches || nameWords.count <= 2 ? ($0, name) : nil }
      }
    case .dictionary, .subscriptWrite:
      let operands: [Value] = program.arguments(of: value)
      guard operands.count.isMultiple(of: 2) else { return nil }
      return stride(from: 0, to: operands.count, by: 2).lazy.filter { self.holdsText(operands[$0 + 1]) }.compactMap {
        keyed(operands[$0])
      }.first
    default:
      return nil
    }
    guard let (sensitivity, _) = found else { return nil }
    let element: SwiftType = type.externalName == "Dictionary" ? type : type.element ?? type
    let isNumber: Bool = element.externalName.map(PlatformTypes.plain.contains) == true
    let mayBeNumber: Bool =
      ![.token, .apiKey, .cryptoKey, .recoveryPhrase].contains(sensitivity.category) && element.externalName != "UUID"
    let isText: Bool =
      element.externalName.map { PlatformTypes.textual.contains($0) || $0.hasSuffix("PrivateKey") } == true
    return (element.isUnknown && !element.isMeta) || isText || (isNumber && mayBeNumber) ? found : nil
  }

  /// Whether a call looks up a caption, so that its key names a text about the secret.
  private func isTranslation(_ call: Value) -> Bool {
    ingredients(of: call).prefix(Limits.nearIngredients).contains {
      program.name(of: $0).lowercased().contains("localizedstring")
    }
  }

  /// Whether an entry's value may be the secret that its key names.
  private func holdsText(_ value: Value) -> Bool {
    let instruction: Instruction = program[program.definition(of: value)]
    return instruction.form != .null && !isPlain(program.type(of: value)) && !isLabel(value)
      && instruction.operation != .call
      && (instruction.operation == .literal || !program.name(of: value).hasWord(in: Vocabulary.concealing))
  }

  /// The name under which code refers to a value.
  package func nameOfReference(_ value: Value) -> String {
    var current: Value = value
    while !program[current].name.exists
      || [.write, .subscriptRead, .subscriptWrite].contains(program[current].operation), program[current].base.exists
    {
      current = program[current].base
    }
    return program[current].operation == .literal ? "" : program.name(of: current)
  }
}
