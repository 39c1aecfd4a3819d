import Foundation
import ShrikeIR

/// Finds what speaks against a value being the secret that it is named like.
final class CounterEvidence: AnalysisPart {
  private lazy var harmlessOrigins: FlowGraph = graph {
    [unowned self] in isHarmlessToken(program.name(of: $0)) || isHandedOutForPushes($0) || namesURLSession($0)
  }
  private lazy var localOrigins: FlowGraph = graph { [unowned self] value in
    let type: String? = inference.type(of: value).innermost.externalName
    return program.name(of: value) == "uuidString" || type == "UUID"
      || (program[value].operation != .literal && type == "Int"
        && program.users(of: value).contains { program[$0].operation == .template })
  }
  private lazy var otherData: FlowGraph = graph { [unowned self] value in
    program[value].operation == .read && program[value].form == .member && resolver.resolve(value).isProject
      && secretNames.sensitivity(ofName: program[value].name) == nil
      && !program.words(of: value).hasWord(in: Vocabulary.generalNames)
  }

  /// Whether a value comes from a push service or a list's paging, or is ciphertext.
  func hasHarmlessOrigin(_ value: Value) -> Bool {
    isPageCursor(value) || isState(value) || harmlessOrigins.origin(of: value) != nil || isCiphertext(value)
  }

  /// Whether a value is a UUID or a count that the app made itself, or a list of numbers.
  func isMadeLocally(_ value: Value) -> Bool {
    inference.type(of: value).element.map(traits.isPlain) == true || localOrigins.origin(of: value) != nil
  }

  /// Whether a value is taken from a field that is named as something else, such as a coin's `symbol`.
  func comesFromOtherData(_ value: Value) -> Bool { otherData.origin(of: value) != nil }

  /// Whether a value with a secret's name is only a key's name, a caption, a path, empty or always nil.
  func isLabel(_ value: Value) -> Bool {
    if let text = folding.text(of: value).whole {
      return (program[value].operation == .read && text == program.name(of: value))
        || text.utf8.count < SecretForms.shortestValue || SecretForms.isPath(text)
        || words.isName(text.hasPrefix("Bearer ") && text.count > 20 ? String(text.dropFirst(7)) : text)
    }
    let definition: Value = program.definition(of: value)
    if program[definition].operation == .call, let body = callGraph.onlyBody(of: definition), makesPath(body) {
      return true
    }
    if program[definition].operation == .read, let fixed = folding.fixedValue(of: resolver.resolve(definition)),
      program[fixed].form == .null, callGraph.targets(of: definition).variables.count == 1
    {
      return true
    }
    guard program[value].operation == .read, let variable = resolver.resolve(value).variables.first else {
      return false
    }
    if let receiver = apis.receiver(of: value),
      let stored = defUse.precedingStore(to: program[value].name, of: receiver, before: value)
    {
      return program[stored].form == .null
    }
    let isStatic: Bool = program[variable].modifiers.contains(.isStatic)
    return isStatic && slices.slice(of: value).contains { program.name(of: $0).lowercased().contains("localiz") }
  }

  /// Whether the name of a property or parameter says that it is a title, an address or the like.
  func isNamedAsHarmless(_ value: Value, isAddressWanted: Bool) -> Bool {
    let instruction: Instruction = program[value]
    guard instruction.operation == .read || instruction.operation == .parameter, instruction.name.exists else {
      return false
    }
    guard secretNames.sensitivity(ofName: instruction.name) == nil, let noun = program.words(of: value).last else {
      return false
    }
    if ["url", "uri", "path"].contains(noun) || inference.type(of: value).externalName == "URL" {
      // An address that is put together in sight shows by its parts what it holds.
      let isSpelledOut: Bool = instruction.operation == .read && folding.fixedValue(of: resolver.resolve(value)) != nil
      if isAddressWanted || isSpelledOut { return false }
    }
    return Vocabulary.harmlessNouns.contains(noun) && (noun == "host" || apis.transfers(of: value).isEmpty)
  }

  func isHarmlessToken(_ name: String) -> Bool {
    name.utf8.count > 5 && name.lowercased().has("token")
      && name.words.contains(where: Vocabulary.harmlessQualifiers.contains)
      && words.judge(name: name) == nil
  }

  /// Whether a value is named as the result of hashing, encryption or redaction, by code that does not tell otherwise.
  func isConcealed(_ value: Value) -> Bool {
    let instruction: Instruction = program[value]
    guard instruction.operation == .update || instruction.operation == .call || instruction.operation == .parameter
    else { return false }
    // A team may call its hashes secret.
    if instruction.operation == .parameter, secretNames.sensitivity(ofName: instruction.name)?.term == "" {
      return false
    }
    let call: Value = instruction.operation == .update ? program.arguments(of: value)[0] : value
    let words: [String] = program.words(of: call)
    if program[call].operation == .call, words.contains(where: Vocabulary.redacting.contains) {
      // What a redactor takes out is only known at run time, but it has to replace something.
      return reach.firstReached(from: callGraph.callees(of: call), depth: 1) {
        program.words(of: $0).hasWord(in: ["replacing"])
      } != nil
    }
    return words.contains(where: Vocabulary.concealingOperations.contains) && callGraph.bodies(of: call).isEmpty
  }

  /// Whether a local takes its value from something like `nextPage`, also around a loop.
  private func isPageCursor(_ local: Value) -> Bool {
    guard program[local].operation == .bind else { return false }
    let source: Value = program.definition(of: local)
    return (program[source].operation == .phi ? program.arguments(of: source) : [source]).contains {
      $0.exists && mentions.nameOfReference($0).hasWord(in: Vocabulary.paging)
    }
  }

  /// Whether a local only holds the state of what it is named for, as from `manager.authorizationStatus`.
  private func isState(_ local: Value) -> Bool {
    guard program[local].operation == .bind else { return false }
    let source: Value = program.definition(of: local)
    return program[source].operation.usesName
      && program.words(of: source).last.map(Vocabulary.states.contains) == true
  }

  /// Whether a value is the name of a background `URLSession`.
  private func namesURLSession(_ value: Value) -> Bool {
    program[value].form == .member && program.name(of: value) == "identifier"
      && mentions.nameOfReference(program[value].base) == "configuration"
  }

  /// Whether a value is what a service such as `Messaging.messaging().token` returns or hands to its callback.
  private func isHandedOutForPushes(_ value: Value) -> Bool {
    let closure: Value? =
      program[value].operation == .parameter ? program[program.function(of: value)].creation.ifExists : nil
    guard let use = closure.map({ program.users(of: $0).first }) ?? value, program[use].form == .member else {
      return false
    }
    return mentions.nameOfReference(program[use].base).hasWord(in: Vocabulary.pushServices)
  }

  /// Whether a value, or the property that it is read from, is what the app decrypts.
  private func isCiphertext(_ value: Value) -> Bool {
    let variables: [VariableID] = program[value].operation == .read ? resolver.resolve(value).variables : []
    return ([value] + variables.flatMap(callGraph.accesses).prefix(Limits.slice)).contains { read in
      defUse.consumers(of: read).contains { call in
        guard program[call].operation == .call, program.words(of: call).first == "decrypt" else { return false }
        return program.operands(of: call).contains { input in
          let label: String = program.text(input.label)
          return program.definition(of: input.value) == program.definition(of: read) && words.judge(name: label) == nil
            && !label.hasWord(in: ["key", "using", "with"])
        }
      }
    }
  }

  private func graph(finding isSought: @escaping (Value) -> Bool) -> FlowGraph {
    var search = Search(.content)
    search.mostHops = Limits.secretHops
    search.judge = { [unowned self] in
      program[$0.value].operation != .literal && $0.isWhole && isSought($0.value) ? .found(.marked("")) : .proceed
    }
    return analyses.graph(search)
  }

  /// Whether a value is a set of entries, or one entry, from which the code takes the secret out by its key.
  func isRedacted(_ value: Value) -> Bool {
    switch program[value].operation {
    case .subscriptWrite:
      let operands: [Value] = program.arguments(of: value)
      return operands.count == 2 && program[operands[1]].operation == .literal && namesSecret(operands[0])
        && (program[operands[1]].form == .null || !SecretForms.couldBeValue(program.name(of: operands[1])))
    case .update:
      let call: Value = program.argument(at: 0, of: value)
      return program.name(of: call) == "removeValue" && program.arguments(of: call).contains(where: namesSecret)
    case .call where ["map", "filter", "mapValues", "compactMap", "reduce"].contains(program.name(of: value)):
      return callGraph.handlers(passedTo: value).flatMap { program[$0].body }.contains { test in
        ["==", "!=", "contains", "caseInsensitiveCompare"].contains(program.name(of: test))
          && (program.arguments(of: test) + (program[test].base.ifExists.map { [$0] } ?? [])).contains(
            where: namesSecret)
      }
    case .bind where program.users(of: value).contains { program[$0].operation == .exit }:
      // `guard !key.isEmpty else { return key }` returns nothing of the key.
      return control.conditions(controlling: value).contains { condition, holds in
        let isNegated: Bool = program.name(of: condition) == "!"
        let test: Value = isNegated ? program.arguments(of: condition)[0] : condition
        return program.name(of: test) == "isEmpty" && holds != isNegated
          && apis.receiver(of: test).map { slices.isSame($0, as: value) } == true
      }
    default:
      return false
    }
  }

  /// Whether a constant, or a list of them, is the key of a secret.
  private func namesSecret(_ value: Value) -> Bool {
    let made: Value = folding.constantDefinition(of: value)
    return (program[made].operation == .array ? program.arguments(of: made) : [made]).contains {
      folding.text(of: $0).whole.flatMap(words.judge(name:)) != nil
    }
  }

  /// Whether a function returns the path of an endpoint, which is named for what the server keeps there.
  private func makesPath(_ function: FunctionID, depth: Int = 0) -> Bool {
    program.results(of: function).map(defUse.object).contains { result in
      folding.text(of: result).pattern.hasPrefix("/")
        || depth < Limits.wrapperDepth && callGraph.onlyBody(of: result).map { makesPath($0, depth: depth + 1) } == true
    }
  }
}
