// The best evidence for what a value is lies in what the app does with it. A search runs back from each use that only a
// secret is put to, and marks the values, variables and defaults keys that it passes.

import ShrikeIR

/// Finds the values that the app uses as credentials or keys, whatever they are called.
final class SecretUses: AnalysisPart {
  private struct Marks {
    var values: QuickMap<Value, DataClass> = [:]
    var variables: [VariableID: DataClass] = [:]
    var keys: [String: DataClass] = [:]
    /// The weak names that this app has for such values.
    var terms: Set<String> = []
  }

  private lazy var marks: Marks = collectMarks()

  /// What a value is used as.
  func dataClass(of value: Value) -> DataClass? {
    if let marked = marks.values[value] { return marked }
    guard program[value].operation == .read, !marks.variables.isEmpty else { return nil }
    return resolver.resolve(value).variables.first.flatMap { marks.variables[$0] }
  }

  func dataClass(of variable: VariableID) -> DataClass? { marks.variables[variable] }

  /// What an instruction takes out of a key object or the Keychain.
  func dataClass(madeBy value: Value) -> DataClass? {
    if program[value].operation == .update, program[value].index > 0 {
      let call: Value = program.arguments(of: value)[0]
      guard program.name(of: call) == "SecItemCopyMatching", let query = program.arguments(of: call).first else {
        return nil
      }
      // A general helper reads device ids too, so the query itself has to name a login.
      return constants.names(of: [query], key: "kSecAttrAccount", under: CallChain(calls: [], isOpen: false))
        .contains { $0.joiningPhrasalVerbs.contains(where: Vocabulary.signingIn.contains) } ? .password : nil
    }
    guard program[value].form == .member, PlatformNames.keyExports.contains(program.name(of: value)),
      let type = inference.type(of: program[value].base).externalName,
      // Apps also make a key just to get random bytes for a salt.
      !mentions.nameOfReference(program[value].base).hasWord(in: CryptographyWords.unpredictables)
    else { return nil }
    return type == "SymmetricKey" || type.hasSuffix("PrivateKey") && !type.hasPrefix("SecureEnclave") ? .cryptoKey : nil
  }

  /// What the value under a key of the defaults is used as.
  func dataClass(under key: String) -> DataClass? { marks.keys[key] }

  /// Whether the app uses a weak name for a credential somewhere.
  func confirms(_ name: Sensitivity) -> Bool { marks.terms.contains(name.term) }

  /// The headers that carry a credential.
  func credentialHeaders() -> [Sink] {
    sinks.all(.header).filter { header in
      header.key.map { folding.keyName(of: $0).flatMap(words.judge(name:))?.dataClass == .token } ?? true
    }
      + sinks.sensitiveEntries { $0.dataClass == .token }.filter { entry in
        let key: String = entry.key.flatMap(folding.keyName) ?? ""
        let table: String =
          program[entry.use].operation == .subscriptWrite
          ? mentions.nameOfReference(entry.use) : program.users(of: entry.use).first.map(program.name) ?? ""
        return key.lowercased() == "authorization" || key.contains("-") || table.hasWord(in: ["header", "headers"])
      }
  }

  private func collectMarks() -> Marks {
    var marks = Marks()
    for (dataClass, values) in uses() where !values.isEmpty {
      let graph: FlowGraph = analyses.graph(search())
      for value in values where liveness.isLive(value) { graph.explore(value) }
      for state in graph.nodes.lazy.map(\.state) where state.path == .whole {
        if case .value(let value) = state.place, mayBeSecret(value) {
          mark(value, as: dataClass, isShared: state.context != .anyCaller, in: &marks)
        }
      }
    }
    // The Keychain and queries also hold user names and device ids, so they only confirm a name.
    let kept: [Value] = mentions.occurrences(withAnyOf: ["keychain"])
    for value in kept.flatMap(valuesInStatement) + secretNames.secureEntries.flatMap(callGraph.accesses) {
      if let name = words.judge(key: program.name(of: value)), !name.isClear { marks.terms.insert(name.term) }
    }
    for item in sinks.all(.queryItem) where liveness.isLive(item.use) {
      guard let name = item.key.flatMap(folding.keyName).flatMap(words.judge(name:)), !name.isClear,
        !item.values.contains(where: counterEvidence.hasHarmlessOrigin)
      else { continue }
      marks.terms.insert(name.term)
    }
    // In an app with recovery phrases, a `seed` is a wallet's and no random generator's.
    if !mentions.occurrences(withAnyOf: ["mnemonic"]).isEmpty { marks.terms.insert("seed") }
    // In an app with a screen for entering one, a `pin` is no pin on a map.
    if program.code.declarations.ids.contains(where: asksForPIN) { marks.terms.insert("pin") }
    return marks
  }

  private func asksForPIN(_ type: DeclarationID) -> Bool {
    let name: String = program.text(program[type].name)
    return name.hasSuffix("ViewController") && (name.contains("Pin") || name.contains("PIN"))
      && name.words.contains("pin") && !program.symbol("MKMapView").exists
  }

  /// The values that the app sends as credentials or gives to a cipher.
  private func uses() -> [(DataClass, [Value])] {
    let fields: [Sink] = sinks.sensitiveEntries { $0.isClear && $0.dataClass == .password }
    // A key that is imported with attributes may be a public one.
    let keys: [Sink] = sinks.all(.cryptoKey).filter(\.options.isEmpty)
    return [
      (.token, credentialHeaders().flatMap(\.values)),
      (.password, (sinks.all(.cryptoPassword, .password) + fields).flatMap(\.values)),
      (.cryptoKey, keys.flatMap(\.values)),
    ]
  }

  /// Follows one value back. It stops where several are joined, as a user's name and password are for a Basic login.
  private func search() -> Search {
    var search = Search(.content)
    (search.stoppedBy, search.mostHops, search.stopsAtPlainTypes) = (
      [.concealed, .extracted], Limits.secretHops + 1, true
    )
    search.judge = { [unowned self] visit in
      let joins: Bool =
        [.template, .array, .dictionary, .tuple].contains(program[visit.value].operation)
        || program.argument("format", of: visit.value) != nil
      guard visit.isWhole else { return .proceed }
      let isMixed: Bool = joins && program.arguments(of: visit.value).count { folding.text(of: $0).whole == nil } > 1
      return isMixed || !mayBeSecret(visit.value) ? .stop : .proceed
    }
    return search
  }

  private func mayBeSecret(_ value: Value) -> Bool {
    let type: SwiftType = inference.type(of: value)
    return program[value].operation != .literal && !program[value].flags.contains(.isSelf)
      && (type.isUnknown || type.externalName.map(PlatformTypes.textual.contains) == true)
      && type.externalName != "Dictionary" && type.element?.externalName != "String"
      && !counterEvidence.isNamedAsHarmless(value, isAddressWanted: false)
      && !counterEvidence.isHarmlessToken(program.name(of: value)) && folding.text(of: value).whole == nil
  }

  /// A value inside a helper that `isShared` is only a secret for some of the helper's callers.
  private func mark(_ value: Value, as dataClass: DataClass, isShared: Bool, in marks: inout Marks) {
    let instruction: Instruction = program[value]
    let name: Sensitivity? = secretNames.name(of: value, .unknown)?.sensitivity
    if let name, !name.isClear { marks.terms.insert(name.term) }
    if !isShared, [.bind, .parameter].contains(instruction.operation), instruction.name.exists, !takesManyValues(value)
    {
      marks.values.set(dataClass, for: value)
    }
    guard instruction.operation.usesName else { return }
    for entry in apis.transfers(of: value) where entry.row.reads == .preferences {
      if let key = apis.select(entry.selectors[1], of: value).first.flatMap(folding.keyName) {
        marks.keys[key] = dataClass
      }
    }
    guard instruction.operation == .read else { return }
    for variable in callGraph.targets(of: value).variables
    where name != nil || holdsOneThing(variable)
      || (dataClass == .cryptoKey && program.words(of: value).last == "key")
    {
      marks.variables[variable] = dataClass
    }
  }

  /// The parameter of a general helper, such as a store's setter, is a secret for one of its callers only.
  private func takesManyValues(_ value: Value) -> Bool {
    let made: Value = program.definition(of: value)
    return program[made].operation == .parameter && callGraph.uses(of: program.function(of: made)).count > 1
  }

  /// The `value` of a form's row is a password in one row and a name in the next.
  private func holdsOneThing(_ variable: VariableID) -> Bool {
    // The elements of a list can differ in the same way, unless they are bytes.
    let type: SwiftType = inference.type(of: variable)
    if type.externalName == "Array", program[variable].type.exists, type.element.map(traits.isPlain) != true {
      return false
    }
    guard let owner = program[variable].owner.ifExists, !program[variable].modifiers.contains(.isStatic) else {
      return true
    }
    return program[owner].genericParameters.isEmpty && program[variable].kind == .stored
      && callGraph.constructions(of: owner).count <= 1 && program.text(program[variable].name) != "wrappedValue"
  }

  private func valuesInStatement(with value: Value) -> [Value] {
    let statement: TextRange = program[value].statement
    let after: Range<Int> = value.index..<min(value.index + Limits.nearSlice, program.code.instructions.count)
    return after.map(Value.init).prefix { program[$0].statement == statement }.flatMap {
      [$0, program.definition(of: $0)]
    }
  }
}
