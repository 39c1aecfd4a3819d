import Foundation
import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeModel
import ShrikeProject
import ShrikeSemantics

/// Sensitive data that reaches a sink.
struct Leak {
  let sensitivity: Sensitivity
  let name: String
  /// Nil if only the key that it is stored under says what it is.
  let origin: Origin?

  init(_ sensitivity: Sensitivity, name: String, origin: Origin? = nil) {
    (self.sensitivity, self.name, self.origin) = (sensitivity, name, origin)
  }

  init?(_ origin: Origin?) {
    guard case .sensitive(let sensitivity, let name)? = origin?.kind else { return nil }
    self.init(sensitivity, name: name, origin: origin)
  }

  /// The start of a message.
  var phrase: String {
    origin == nil
      ? "the value stored under '\(name)' is \(sensitivity.category.noun)"
      : "'\(name)' holds \(sensitivity.category.noun)"
  }
}

/// Finds data of some categories at sinks, by its own name or by the key that it is stored under.
struct LeakFinder {
  private let flow: Flow
  private let categories: Set<Sensitivity.Category>
  private let secrets: FlowGraph
  private let contents: FlowGraph

  init(
    _ categories: Set<Sensitivity.Category>, in flow: Flow
  ) {
    (self.flow, self.categories) = (flow, categories)
    (secrets, contents) = (
      flow.graph(flow.secretSearch(categories)),
      flow.graph(flow.contentSearch(seesObjects: categories.isSubset(of: Sensitivity.Category.credentials)))
    )
  }

  /// The callers that supply a sink with such data.
  func leaks(at sink: Sink) -> [Supply<Leak>] {
    let encodes: Bool =
      flow.isSink(sink.use, of: .databaseRecord)
      || ["archiveRootObject", "setObject"].contains(flow.program.name(of: sink.use))
    return flow.supplies(at: sink.use) { chain in
      let named: Leak? = Leak(
        sink.values.compactMap { secrets.origin(of: $0, at: sink.use, under: chain, knowing: encodes ? .encoded : []) }
          .filter { !flow.isBesideDecoding(chain.calls.last ?? sink.use, of: $0) }
          .min { $0.doubts < $1.doubts })
      guard named?.origin?.doubts != 0 else { return named }
      let keys: [String] = keys(of: sink, under: chain)
      if let keyed = leak(under: keys, at: sink, chain), named == nil || !keyed.sensitivity.isAmbiguous { return keyed }
      // A bare `token` that is stored as "pushToken" is no credential.
      let isHarmless: Bool = !keys.isEmpty && keys.allSatisfy { $0.hasWord(in: Vocabulary.harmlessQualifiers) }
      return isHarmless && named?.sensitivity.isAmbiguous == true ? nil : named
    }
  }

  /// Whether a value can hold anything readable.
  func hasContent(_ value: Value, under chain: CallChain) -> Bool {
    contents.origin(of: value, under: chain) != nil
      || (!chain.isOpen && contents.origin(of: value, under: flow.chain(through: chain.calls)) != nil)
  }

  private func keys(of sink: Sink, under chain: CallChain) -> [String] {
    guard let key = sink.key else {
      return flow.program[sink.use].operation == .write && sink.file == nil ? [flow.program.name(of: sink.use)] : []
    }
    let pattern: ConstantText = flow.program.constantText(of: key)
    if pattern.isPartlyKnown, pattern.whole == nil {
      return [String(pattern.pattern.map { $0 == ConstantText.gap ? "*" : $0 })]
    }
    let constants: [String] = flow.constants(of: key, under: chain).compactMap(\.constant)
    return constants.isEmpty && flow.program[key].operation == .read ? [flow.program.name(of: key)] : constants
  }

  private func leak(under keys: [String], at sink: Sink, _ chain: CallChain) -> Leak? {
    for key in keys {
      guard let sensitivity = flow.words.judge(key: key), categories.contains(sensitivity.category) else { continue }
      guard sink.values.contains(where: { hasContent($0, under: chain) }) else { return nil }
      if sensitivity.isAmbiguous,
        ([chain.calls.last ?? sink.use] + sink.values).contains(where: flow.hasHarmlessContext)
      {
        continue
      }
      return Leak(sensitivity, name: key)
    }
    return nil
  }
}

extension Reporter {
  /// Reports each caller that supplies one of the sinks with sensitive data, with a message that ends in `consequence`.
  func leaks(
    _ finder: LeakFinder, at sinks: [Sink], severity: Severity? = nil, _ consequence: String,
    doubting isDoubtful: (Supply<Leak>) -> Bool = { _ in false }
  ) {
    for supply in sinks.flatMap(finder.leaks) {
      let leak: Leak = supply.evidence
      let confidence: Confidence =
        isDoubtful(supply) ? .low : leak.origin == nil && leak.sensitivity.isAmbiguous ? .medium : .high
      at(
        supply, from: leak.origin, later: flow.savings(after: supply.sink),
        Verdict("\(leak.phrase) and \(consequence)", severity: severity, confidence: confidence))
    }
  }
}

extension Flow {
  /// The stores into databases, unless the product encrypts that kind of database.
  func plainDatabaseStores() -> [Sink] {
    let keyed: Set<String> = Set(
      sinks(.cryptoKey, .cryptoPassword).filter { !$0.values.isEmpty }.map { program.resolve($0.use).name })
    let encryptsRealm: Bool = !keyed.isDisjoint(with: ["Configuration", "encryptionKey"])
    let models: [Sink] = modelStores().filter {
      !(encryptsRealm && program.type(program.type(of: $0.use), isA: "Object"))
    }
    let encryptedFiles: Set<Int> = filesWithEncryptedSQLite()
    let storing: [Sink] = sinks(.databaseValue, .databaseRecord).filter { sink in
      let statements: [String] = program.arguments(of: sink.use).prefix(2).map {
        program.constantText(of: $0).pattern.prefix(6).uppercased()
      }
      let isEncrypted: Bool =
        program.resolve(sink.use).receiver?.externalName == "Realm"
        ? encryptsRealm : encryptedFiles.contains(program.file(of: sink.use))
      return !isEncrypted && !statements.contains { ["DELETE", "SELECT", "PRAGMA"].contains($0) }
    }
    return storing + models
  }

  /// The call that puts an object into its database after a store into one of its properties.
  fileprivate func savings(after store: Value) -> [Detection.Step] {
    guard program[store].operation == .write, program.type(of: store).externalName != "UIPasteboard" else { return [] }
    let function: FunctionID = program.outermostFunction(of: store)
    let starts: [Value] = program[function].kind == .initializer ? Array(program.uses(of: function).prefix(1)) : [store]
    return starts.flatMap { start in
      program[program.outermostFunction(of: start)].body.filter { use in
        use > start && program[use].operation == .call
          && ["add", "insert", "create", "save"].contains(program.name(of: use))
      }.prefix(1)
    }.map { Detection.Step(span: program.span(of: $0), note: "saved here") }
  }

  /// The files whose SQLite databases have a SQLCipher key: all if a call anywhere gives one, else those with a pragma.
  func filesWithEncryptedSQLite() -> Set<Int> {
    let keyings: Set<String> = ["sqlite3_key", "sqlite3_key_v2", "usePassphrase", "setKey", "key", "keyAndMigrate"]
    if sinks(.cryptoKey, .cryptoPassword).contains(where: { keyings.contains(program.name(of: $0.use)) }) {
      return Set(program.files.indices)
    }
    let pragmas: [Sink] = sinks(.sql).filter { statement in
      statement.values.contains { program.constantText(of: $0).pattern.uppercased().hasPrefix("PRAGMA KEY") }
    }
    return Set(pragmas.map { program.file(of: $0.use) })
  }
}
