// What speaks against a value being the secret that it is named like.

import Foundation
import ShrikeCatalog
import ShrikeIR
import ShrikeSemantics

extension Flow {
  /// Whether the code around an ambiguous name, or where its value comes from, gives it a harmless meaning.
  package func hasHarmlessContext(_ value: Value) -> Bool {
    let owner: DeclarationID? =
      program[value].operation.usesName ? program.resolve(value).variables.first.map { program[$0].owner } : nil
    let ownerWords: [String] = owner?.ifExists.map { program.text(program[$0].name).words } ?? []
    let context: [String] = surroundingWords(of: value) + ownerWords
    if context.contains(where: Vocabulary.harmlessContexts.contains) { return true }
    if isPageCursor(value) { return true }
    let isSessionID: Bool = program.name(of: value).namesSessionID
    // An uploader's `token` may be the login's, but that of an upload's own record is not.
    let isRecord: Bool = owner?.ifExists.map { !isMachinery(program.selfType(in: $0)) } ?? false
    if (isSessionID ? context : isRecord ? ownerWords : []).contains(where: Vocabulary.jobs.contains) { return true }
    return harmlessTokens.origin(of: value) != nil
  }

  /// Whether a value with a secret's name is only a key's name, a caption, empty or always nil.
  package func isLabel(_ value: Value) -> Bool {
    if let text = program.constantText(of: value).whole {
      return text.isEmpty || (program[value].operation == .read && text == program.name(of: value))
        || words.isName(text.hasPrefix("Bearer ") && text.count > 20 ? String(text.dropFirst(7)) : text)
    }
    let definition: Value = program.definition(of: value)
    if program[definition].operation == .read, let fixed = program.fixedValue(of: program.resolve(definition)),
      program[fixed].form == .null, program.targets(of: definition).variables.count == 1
    {
      return true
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
        && (isHarmlessToken(program.name(of: visit.value)) || isHandedOutForPushes(visit.value)
          || namesURLSession(visit.value))
        ? .found(.marked("")) : .proceed
    }
    return search
  }

  /// Whether a local takes its value from something like `nextPage`, also around a loop.
  private func isPageCursor(_ local: Value) -> Bool {
    guard program[local].operation == .bind else { return false }
    let source: Value = program.definition(of: local)
    return (program[source].operation == .phi ? program.arguments(of: source) : [source]).contains {
      $0.exists && nameOfReference($0).hasWord(in: Vocabulary.paging)
    }
  }

  /// Whether a value is the name of a background `URLSession`.
  private func namesURLSession(_ value: Value) -> Bool {
    program[value].form == .member && program.name(of: value) == "identifier"
      && nameOfReference(program[value].base) == "configuration"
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

  /// Whether the name of a property or parameter says that it is a title, an address or the like.
  func isNamedAsHarmless(_ value: Value, isAddressWanted: Bool) -> Bool {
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

  func isHarmlessToken(_ name: String) -> Bool {
    name.utf8.count > 5 && name.lowercased().contains("token")
      && name.words.contains(where: Vocabulary.harmlessQualifiers.contains)
      && words.judge(name: name) == nil
  }

  /// Whether a value is named as the result of hashing, encryption or redaction, by code that does not tell otherwise.
  func isConcealed(_ value: Value) -> Bool {
    let instruction: Instruction = program[value]
    guard instruction.operation == .update || instruction.operation == .call || instruction.operation == .parameter
    else { return false }
    let call: Value = instruction.operation == .update ? program.arguments(of: value)[0] : value
    let words: [String] = program.name(of: call).words
    if program[call].operation == .call, words.contains(where: Vocabulary.redacting.contains) {
      // What a redactor takes out is only known at run time, but it has to replace something.
      return firstReached(from: callees(of: call), depth: 1) { program.name(of: $0).hasWord(in: ["replacing"]) } != nil
    }
    return words.contains(where: Vocabulary.concealingOperations.contains) && guards.bodies(of: call).isEmpty
  }
}
