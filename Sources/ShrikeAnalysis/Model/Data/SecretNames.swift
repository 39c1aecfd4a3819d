import Foundation
import ShrikeIR

/// A name or key for sensitive data, and the value that it names.
struct SecretName {
  let sensitivity: Sensitivity
  let text: String
  let value: Value
}

/// Reads what a value's name, key or control says that it holds.
final class SecretNames: AnalysisPart {
  /// The variables that a `SecureField` writes to.
  private(set) lazy var secureEntries: Set<VariableID> = Set(
    mentions.occurrences(of: ["SecureField"]).compactMap { program.argument("text", of: $0) }.flatMap {
      resolver.resolve(program.definition(of: $0)).variables
    })
  /// By their own names, the fields that only their coding key names as a secret.
  private lazy var renamedFields: [Symbol: [(variable: VariableID, key: String, sensitivity: Sensitivity)]] =
    program.indexes.types[program.symbol("CodingKeys")].compactMap { program[$0].parent.ifExists }
    .flatMap(hierarchy.fields(of:)).reduce(into: [:]) { found, field in
      guard let key = hierarchy.codingKey(of: field), let named = words.judge(name: key), named.isClear,
        !program.words(program[field].name).hasWord(in: Vocabulary.concealing)
      else { return }
      found[program[field].name, default: []].append((field, key, named))
    }
  private lazy var judgedNames: Memo<String, Sensitivity?> = Memo(for: program.code.strings)
  private lazy var judgedControls: Memo<String, Sensitivity?> = Memo(for: program.code.strings)

  /// What the name of a text field or label says that it shows.
  func sensitivity(ofControl name: Symbol) -> Sensitivity? {
    name.exists
      ? judgedControls.value(for: name) {
        words.mayJudge(program.words(name)) ? words.judge(control: program.text(name)) : nil
      } : nil
  }

  /// What the name of a variable, parameter or property says that it holds.
  func sensitivity(ofName name: Symbol) -> Sensitivity? {
    name.exists
      ? judgedNames.value(for: name) {
        words.mayJudge(program.words(name)) ? words.judge(name: program.text(name)) : nil
      } : nil
  }

  /// What a field with a general name holds, by the name of its type: `number` in `Passport`, or `words` in `Mnemonic`.
  func sensitivity(ofField field: VariableID) -> Sensitivity? {
    let name: String = program.text(program[field].name)
    if name == "private", program[field].owner.exists, hierarchy.declares("public", in: .project(program[field].owner))
    {
      return Sensitivity(dataClass: .cryptoKey)
    }
    guard let owner = program[field].owner.ifExists, program[field].kind == .stored,
      !program[field].modifiers.contains(.isStatic),
      program.words(program[field].name).allSatisfy(Vocabulary.contentNames.contains),
      let completed = words.judge(name: program.text(program[owner].name) + "_" + name)
    else { return nil }
    // A piece of marked-up text is a token too, but it has more parts and does not expire.
    let siblings: [String] = hierarchy.fields(of: owner).map { program.text(program[$0].name) }
    guard
      completed.dataClass != .token || siblings.count <= 2
        || siblings.contains(where: { $0.hasWord(in: TokenWords.expiry) })
    else { return nil }
    return completed.isClear && Set.credentials.union([.card, .identity, .bankAccount]).contains(completed.dataClass)
      ? completed : nil
  }

  /// The name of the query item that a part of an address is the value of.
  func queryName(of value: Value) -> SecretName? {
    guard let user = program.users(of: value).first, program[value].operation != .literal else { return nil }
    var key: String?
    if program[user].operation == .template,
      let before = program.arguments(of: user).prefix(while: { $0 != value }).last
    {
      let text: String = folding.text(of: before).pattern
      key =
        text.hasSuffix("=")
        ? text.lastIndex { $0 == "?" || $0 == "&" }.map { String(text[$0...].dropFirst().dropLast()) } : nil
    } else if program[user].operation == .call, program.argument("value", of: user) == value,
      sinks.isSink(user, of: .queryItem)
    {
      key = program.argument("name", of: user).flatMap(folding.keyName)
    }
    guard let key, var sensitivity = words.judge(name: key), sensitivity.dataClass != .apiKey, holdsText(value),
      name(of: program.definition(of: value), .unknown) == nil,
      sensitivity.isClear || !mentions.nameOfReference(value).hasWord(in: Vocabulary.harmlessQualifiers)
    else { return nil }
    sensitivity.strength = min(sensitivity.strength, .likely)
    return SecretName(sensitivity: sensitivity, text: key, value: value)
  }

  /// A local that takes the result of `encrypt` is often still named for what went in.
  private func isEncryption(_ call: Value) -> Bool {
    program[call].operation == .call && ["encrypt", "seal"].contains(program.words(of: call).first)
  }

  /// A local that takes a pair's public key is often named as the private one would be.
  private func isPublicHalf(_ local: Value) -> Bool {
    sequence(first: program.definition(of: local)) { [self] in
      program[$0].form == .member && folding.sameContent(as: $0) != nil || program[$0].operation == .call
        ? apis.receiver(of: $0) : nil
    }.contains { program[$0].operation == .read && program.words(of: $0).hasWord(in: ["public", "pub"]) }
  }

  /// The name, key or control by which the code calls a value sensitive, if a value of this type can be that.
  func name(of value: Value, _ type: SwiftType) -> SecretName? {
    if [.dictionary, .subscriptWrite].contains(program[value].operation) { return secretEntry(in: value) }
    guard let (sensitivity, text) = writtenName(of: value) else { return nil }
    let element: SwiftType = type.externalName == "Dictionary" ? type : type.element ?? type
    let isNumber: Bool = element.externalName.map(PlatformTypes.plain.contains) == true
    let mayBeNumber: Bool =
      ![.token, .apiKey, .cryptoKey, .recoveryPhrase].contains(sensitivity.dataClass) && element.externalName != "UUID"
    let isText: Bool =
      element.externalName.map { PlatformTypes.textual.contains($0) || PlatformTypes.isKey($0) } == true
    guard (element.isUnknown && !element.isMeta) || isText || (isNumber && mayBeNumber) else { return nil }
    return SecretName(sensitivity: sensitivity, text: text, value: value)
  }

  private func writtenName(of value: Value) -> (Sensitivity, String)? {
    let instruction: Instruction = program[value]
    switch instruction.operation {
    case .bind where isEncryption(program.definition(of: value)):
      return nil
    case .bind where sensitivity(ofName: instruction.name)?.dataClass == .cryptoKey && isPublicHalf(value):
      return nil
    case .parameter where program[program.function(of: value)].kind == .setter && program.name(of: value) == "newValue":
      let property: Symbol = program[program.function(of: value)].name
      let given: [Value] = callGraph.uses(of: program.function(of: value)).flatMap(program.arguments)
      guard given.isEmpty || given.contains(where: { program[$0].form != .null }) else { return nil }
      return sensitivity(ofName: property).map { ($0, program.text(property)) }
    case .bind, .parameter:
      return sensitivity(ofName: instruction.name).map { ($0, program.name(of: value)) }
    case .read:
      return nameOfProperty(value)
    case .payload:
      let cases: ArraySlice<VariableID> =
        inference.type(of: instruction.base).declaration.map(hierarchy.variables(of:)) ?? []
      guard let enumCase = cases.first(where: { program[$0].name == instruction.name }),
        case .tuple(let parts) = inference.type(of: enumCase),
        let label = parts.dropFirst(Int(instruction.index)).first?.label
      else { return nil }
      return sensitivity(ofName: label).map { ($0, program.text(label)) }
    case .subscriptRead:
      return program.arguments(of: value).first.flatMap(nameOfKey)
    case .call:
      return nameOfResult(value)
    default:
      return nil
    }
  }

  private func nameOfProperty(_ read: Value) -> (Sensitivity, String)? {
    let name: String = program.name(of: read)
    // GoogleSignIn's token object prints only its address; this is its text.
    if name == "tokenString", resolver.resolve(read).receiver?.externalName == "GIDToken" {
      return (Sensitivity(dataClass: .token), name)
    }
    if ["text", "stringValue"].contains(name), let shown = apis.receiver(of: read) {
      let isStream: Bool = program.name(of: shown) == "rx" && program[shown].base.exists
      let control: String = mentions.nameOfReference(isStream ? program[shown].base : shown)
      return words.judge(control: control).map { ($0, control) }
    }
    guard let sensitivity = sensitivity(ofName: program[read].name) else {
      // The `value` of a form's `password` is the password.
      if name == "value", program[read].form == .member,
        let whole = words.judge(name: mentions.nameOfReference(program[read].base))
      {
        return (whole, mentions.nameOfReference(program[read].base))
      }
      if let fields = renamedFields[program[read].name],
        let field = fields.first(where: { resolver.resolve(read).variables.contains($0.variable) })
      {
        return (field.sensitivity, field.key)
      }
      if Vocabulary.contentNames.contains(name), let field = resolver.resolve(read).variables.first,
        let completed = sensitivity(ofField: field)
      {
        return (completed, name)
      }
      let isTyped: Bool =
        !secureEntries.isEmpty && resolver.resolve(read).variables.contains(where: secureEntries.contains)
      return isTyped ? (Sensitivity(dataClass: .password, strength: .likely), name) : nil
    }
    guard program[read].form != .leadingDot, !name.hasPrefix("kSec") else { return nil }
    let resolution: Resolution = resolver.resolve(read)
    let isValue: Bool =
      resolution.variables.first.map { program[$0].kind != .enumCase }
      ?? !(resolution.receiver?.isMeta == true
      || ["URL", "NSURL", "URLComponents", "NSURLComponents"].contains(resolution.receiver?.externalName))
    return isValue && resolution.functions.isEmpty && resolution.type == nil ? (sensitivity, name) : nil
  }

  private func nameOfResult(_ call: Value) -> (Sensitivity, String)? {
    let name: String = program.name(of: call)
    let nameWords: [String] = program.words(of: call)
    let fetches: Bool = nameWords.first.map(Vocabulary.fetchingVerbs.contains) == true
    if fetches || Vocabulary.keyedReads.contains(name), let keyed = program.arguments(of: call).first.flatMap(nameOfKey)
    {
      return isTranslation(call) ? nil : keyed
    }
    guard name.first?.isLowercase == true, program[call].form != .leadingDot,
      fetches || nameWords.count <= (program[call].operands.isEmpty ? 2 : 1)
    else { return nil }
    return sensitivity(ofName: program[call].name).map { ($0, name) }
  }

  private func nameOfKey(_ key: Value) -> (Sensitivity, String)? {
    folding.keyName(of: key).flatMap { name in words.judge(key: name).map { ($0, name) } }
  }

  /// The entry of a dictionary whose key says most clearly that its value is a secret.
  private func secretEntry(in dictionary: Value) -> SecretName? {
    let operands: [Value] = program.arguments(of: dictionary)
    guard operands.count.isMultiple(of: 2) else { return nil }
    return stride(from: 0, to: operands.count, by: 2).compactMap { index -> SecretName? in
      guard let (sensitivity, key) = nameOfKey(operands[index]), holdsText(operands[index + 1]),
        !isAbout(key, operands[index + 1]), mayHold(sensitivity, operands[index + 1])
      else { return nil }
      return SecretName(sensitivity: sensitivity, text: key, value: operands[index + 1])
    }.max { $0.sensitivity.strength < $1.sensitivity.strength }
  }

  /// A user's own data is never a constant, and a push token is no credential under any key.
  private func mayHold(_ sensitivity: Sensitivity, _ entry: Value) -> Bool {
    guard Set.credentials.contains(sensitivity.dataClass) else { return folding.text(of: entry).whole == nil }
    return sensitivity.isClear || sensitivity.dataClass != .token
      || !slices.slice(of: entry).prefix(Limits.nearCalls).map(program.name).contains(
        where: counterEvidence.isHarmlessToken)
  }

  /// Whether a call looks up a caption, so that its key names a text about the secret.
  private func isTranslation(_ call: Value) -> Bool {
    slices.slice(of: call).prefix(Limits.nearSlice).contains {
      program.name(of: $0).lowercased().contains("localizedstring")
    }
  }

  /// Whether an entry's value may be the secret that its key names.
  private func holdsText(_ value: Value) -> Bool {
    let instruction: Instruction = program[program.definition(of: value)]
    return instruction.form != .null && !traits.isPlain(inference.type(of: value)) && !counterEvidence.isLabel(value)
      && folding.text(of: value).whole.map(SecretForms.isSentence) != true
      && instruction.operation != .call && !isOtherPart(program.definition(of: value))
      && (instruction.operation == .literal || !mentions.nameOfReference(value).hasWord(in: Vocabulary.concealing))
  }

  /// Whether a value is a part of a credential's object that is named as something else, such as `token.metadata`.
  private func isOtherPart(_ read: Value) -> Bool {
    program[read].operation == .read && program[read].form == .member && apis.transfers(of: read).isEmpty
      && words.judge(name: mentions.nameOfReference(program[read].base)) != nil
      && sensitivity(ofName: program[read].name) == nil && !program.words(of: read).hasWord(in: Vocabulary.generalNames)
  }

  /// Whether a value's own name says that it only describes what its key names, as `tokenMetadata` does for "token".
  private func isAbout(_ key: String, _ value: Value) -> Bool {
    let own: String = mentions.nameOfReference(value)
    return program[value].operation != .literal && own.words.count > key.words.count
      && own.words.starts(with: key.words) && words.judge(name: own) == nil
  }
}
