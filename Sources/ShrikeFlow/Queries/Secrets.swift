// A secret is known by its name, and followed only through operations that keep it readable. Following unknown calls
// too would make the result of `login(password)` a password.

import Foundation
import ShrikeCatalog
import ShrikeIR
import ShrikeSemantics

extension Flow {
  private static let fetchingVerbs: Set<String> = Set(
    words: "get read load fetch retrieve current stored saved generate make create new decrypt valid fresh")

  /// A search for data of these categories. One for an address follows properties that hold addresses, and no objects.
  package func secretSearch(
    _ categories: Set<Sensitivity.Category>, inAddress: Bool = false, throughHashes: Bool = false
  ) -> Search {
    var search: Search = Search(.content)
    search.stoppedBy = throughHashes ? .extracted : [.concealed, .extracted]
    (search.mostHops, search.remembers) = (Limits.secretHops, [.encoded, .addressOnly])
    search.judge = { [unowned self] visit in
      guard visit.isWhole else { return .proceed }
      if isNamedAsHarmless(visit.value, isAddressWanted: inAddress) { return .stop }
      let exposure: Exposure = inAddress ? .none : visit.facts.contains(.encoded) ? .encoded : .described
      let type: SwiftType = program.type(of: visit.value)
      if type.externalName == "Bool" || type.externalName == "Date" || (!throughHashes && isConcealed(visit.value)) {
        return .stop
      }
      if let verdict = judgeObject(of: type, categories, exposure) { return verdict }
      if let verdict = inAddress ? judgeQuery(visit.value, categories) : judgeEncoding(visit.value, categories) {
        return verdict
      }
      guard let (sensitivity, name) = sensitivity(of: visit.value, type), categories.contains(sensitivity.category)
      else { return mayCarryText(type) ? .proceed : .stop }
      guard !isLabel(visit.value) else { return .stop }
      guard sensitivity.isAmbiguous else { return .found(.sensitive(sensitivity, name: name)) }
      return hasHarmlessContext(visit.value) ? .stop : .foundOrBetter(.sensitive(sensitivity, name: name), doubts: 1)
    }
    return search
  }

  /// A search for any real content: not a flag, not nothing, and not something hashed, encrypted or named as harmless.
  package func contentSearch(seesObjects: Bool) -> Search {
    var search: Search = Search(.influence)
    (search.stoppedBy, search.stopsAtPlainTypes, search.collectsLeaves) = (.concealed, true, true)
    search.judge = { [unowned self] visit in
      let instruction: Instruction = program[visit.value]
      if instruction.operation == .literal {
        let isSeparator: Bool = !program.name(of: visit.value).contains { $0.isLetter || $0.isNumber }
        return instruction.form == .null || isSeparator ? .stop : .proceed
      }
      if isConcealed(visit.value) || isHarmlessToken(program.name(of: visit.value)) { return .stop }
      // An object shows by its own name and fields whether it is a secret; the key that it is stored under adds nothing.
      if visit.isWhole, let object = program.type(of: visit.value).declaration, !program.fields(of: object).isEmpty,
        seesObjects
      {
        return words.topic(of: program.text(program[object].name)) != nil
          || program.text(program[object].name).hasWord(
            in: Vocabulary.authQualifiers.subtracting(["user", "account"]).union(["token", "tokens"]))
          ? .found(.unknown) : .stop
      }
      // Where the data comes from does not matter, so the search ends at the first thing that it cannot see through.
      let isOpaque: Bool =
        instruction.operation.usesName && program.transfers(of: visit.value).isEmpty
        && guards.bodies(of: visit.value).isEmpty
      return isOpaque && !isWrapped(visit.value) ? .found(.unknown) : .proceed
    }
    return search
  }

  /// Whether the code around an ambiguous name, or where its value comes from, gives it a harmless meaning.
  package func hasHarmlessContext(_ value: Value) -> Bool {
    let owner: DeclarationID? =
      program[value].operation.usesName ? program.resolve(value).variables.first.map { program[$0].owner } : nil
    let context: [String] =
      surroundingWords(of: value) + (owner?.ifExists.map { program.text(program[$0].name).words } ?? [])
    return context.contains(where: Vocabulary.harmlessContexts.contains) || harmlessTokens.origin(of: value) != nil
  }

  /// What the name of a variable, parameter or property says that it holds.
  package func sensitivity(ofName name: Symbol) -> Sensitivity? {
    if let known = judgedNames[name] { return known }
    let judged: Sensitivity? = words.judge(name: program.text(name))
    judgedNames[name] = .some(judged)
    return judged
  }

  /// Whether a value with a secret's name is only a key's name, a caption or empty.
  package func isLabel(_ value: Value) -> Bool {
    if let text = program.constantText(of: value).whole {
      return text.isEmpty
        || words.isName(text.hasPrefix("Bearer ") && text.count > 20 ? String(text.dropFirst(7)) : text)
    }
    guard program[value].operation == .read, let variable = program.resolve(value).variables.first else { return false }
    let isStatic: Bool = program[variable].modifiers.contains(.isStatic)
    return isStatic && ingredients(of: value).contains { program.name(of: $0).lowercased().contains("localiz") }
  }

  func harmlessTokenSearch() -> Search {
    var search: Search = Search(.content)
    search.mostHops = Limits.secretHops
    search.judge = { [unowned self] visit in
      program[visit.value].operation != .literal
        && (isHarmlessToken(program.name(of: visit.value)) || isHandedOutForPushes(visit.value))
        ? .found(.marked("")) : .proceed
    }
    return search
  }

  /// Whether a value is what a service such as `Messaging.messaging().token` returns or hands to its callback.
  private func isHandedOutForPushes(_ value: Value) -> Bool {
    let closure: Value? =
      program[value].operation == .parameter ? program[program.function(of: value)].creation.ifExists : nil
    guard let use = closure.map({ program.users(of: $0).first }) ?? value, program[use].form == .member else {
      return false
    }
    return nameOfReference(program[use].base).hasWord(in: Vocabulary.pushServices)
  }

  /// A part of an address is a secret if the name of its query item says so.
  private func judgeQuery(_ value: Value, _ categories: Set<Sensitivity.Category>) -> Search.Verdict? {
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

  /// Whether the name of a property or parameter says that it is a title, an address or the like.
  private func isNamedAsHarmless(_ value: Value, isAddressWanted: Bool) -> Bool {
    let instruction: Instruction = program[value]
    guard instruction.operation == .read || instruction.operation == .parameter, instruction.name.exists else {
      return false
    }
    guard sensitivity(ofName: instruction.name) == nil, let noun = program.name(of: value).words.last else {
      return false
    }
    if ["url", "uri", "path"].contains(noun), isAddressWanted { return false }
    return Vocabulary.harmlessNouns.contains(noun) && (noun == "host" || program.transfers(of: value).isEmpty)
  }

  private func mayCarryText(_ type: SwiftType) -> Bool {
    guard let name = type.externalName, type.element == nil else { return !type.isMeta }
    return PlatformTypes.textual.contains(name) || PlatformTypes.carriers.contains(name) || name.hasSuffix("Digest")
      || name.hasPrefix("Int") || name == "Decimal" || name == "Double" || name == "NSNumber"
  }

  private func isWrapped(_ value: Value) -> Bool {
    program[value].flags.contains(.isImplicit) && program[value].operation == .read
  }

  private func isHarmlessToken(_ name: String) -> Bool {
    name.utf8.count > 5 && name.lowercased().contains("token")
      && name.words.contains(where: Vocabulary.harmlessQualifiers.contains)
      && words.judge(name: name) == nil
  }

  /// Whether a value is named as the result of hashing or encryption, by something whose code cannot tell otherwise.
  private func isConcealed(_ value: Value) -> Bool {
    let instruction: Instruction = program[value]
    guard instruction.operation == .update || instruction.operation == .call || instruction.operation == .parameter
    else { return false }
    let call: Value = instruction.operation == .update ? program.arguments(of: value)[0] : value
    return program.name(of: call).hasWord(in: Vocabulary.concealingOperations) && guards.bodies(of: call).isEmpty
  }

  /// The sensitivity that a value's own name, key or control gives it.
  private func sensitivity(of value: Value, _ type: SwiftType) -> (Sensitivity, String)? {
    let instruction: Instruction = program[value]
    let name: String = program.name(of: value)
    let keyed: (Value) -> (Sensitivity, String)? = { [self] key in
      program.keyName(of: key).flatMap { name in words.judge(key: name).map { ($0, name) } }
    }
    var found: (Sensitivity, String)?
    switch instruction.operation {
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

  /// Whether an entry's value may be the secret that its key names.
  private func holdsText(_ value: Value) -> Bool {
    let instruction: Instruction = program[program.definition(of: value)]
    return instruction.form != .null && !isPlain(program.type(of: value)) && !isLabel(value)
      && instruction.operation != .call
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
