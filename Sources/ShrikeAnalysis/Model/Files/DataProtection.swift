import Foundation
import ShrikeIR
import ShrikeModel

/// Knows where Data Protection classes are applied, and to what.
final class DataProtection: AnalysisPart {
  static let entitlement: String = "com.apple.developer.default-data-protection"

  /// The places where a class can be applied.
  private(set) lazy var applications: [Sink] = sinks.all(.fileProtection).filter { sink in
    sink.key.map { folding.keyName(of: $0)?.contains("rotection") == true } ?? true
  }

  func weakClasses() -> [AppliedProtection] {
    applications.flatMap { sink in
      sink.values.flatMap(keys).flatMap { key in
        constants.hits(of: Sink(use: sink.use, values: sink.values, entry: key)) {
          ProtectionClass($0.constant).map { $0 != .complete } == true
        }
      }.compactMap { applied($0, at: sink) }
    }
  }

  /// The keys under which attributes hold a class; for other options, nil. Asking for an entry, and not for all values,
  /// sees that a later store replaces it.
  func keys(of options: Value) -> [String?] {
    inference.type(of: options).externalName == "Dictionary" ? PlatformNames.protectionKeys.sorted() : [nil]
  }

  /// The sensitive subject that a stored value, its file or the code that stores it is named after.
  func topic(ofStoring values: [Value], in file: Value?, at use: Value) -> (name: String, dataClass: DataClass)? {
    let parts: [Value] = values.flatMap { Array(sequence(first: $0, next: madeFrom).prefix(Limits.nearSlice)) }
    guard
      !parts.contains(where: {
        program[$0].operation == .call && program.words(of: $0).hasWord(in: Vocabulary.concealingOperations)
      }), !parts.contains(where: { program.argument("contentsOf", of: $0).map(slices.isFromBundle) == true })
    else { return nil }
    let function: Function = program[program.outermostFunction(of: use)]
    let contentNames: [String] = parts.filter { ![.literal, .call].contains(program[$0].operation) }.map(program.name)
    let fileNames: [String] =
      file.map {
        slices.slice(of: $0).prefix(Limits.nearSlice).filter { program[$0].form == .string }.map(program.name)
      } ?? []
    let ownerName: String = values.isEmpty && function.owner.exists ? program.text(program[function.owner].name) : ""
    let names: [String] = contentNames + fileNames + [program.text(function.name), ownerName]
    return names.lazy.compactMap { name in self.words.topic(of: name).map { (name, $0.dataClass) } }.first
      ?? fileNames.first { PlatformNames.keyFileEndings.contains(where: $0.hasSuffix) }.map { ($0, .cryptoKey) }
      ?? attachment(named: names, keptIn: file, at: use)
  }

  /// What people send each other is private where the app keeps it for good.
  private func attachment(named names: [String], keptIn file: Value?, at use: Value) -> (String, DataClass)? {
    let owner: String = program.owner(of: use).ifExists.map { program.text(program[$0].name) } ?? ""
    guard let name = (names + [owner]).first(where: { $0.hasWord(in: ["attachment", "attachments"]) }),
      file.map(slices.names(in:))?.contains(where: ["documentDirectory", "documentsDirectory"].contains) == true
    else { return nil }
    return (name, .privateContent)
  }

  /// Whether a write has no content, or only a constant: the file is a marker or a probe.
  func writesNothing(_ write: Sink) -> Bool {
    write.values.allSatisfy { value in
      program[program.definition(of: value)].form == .null
        || isCounter(value)
        || folding.text(of: value).whole.map { words.topic(of: $0) == nil } == true
        || (program[value].operation == .call && program[value].operands.isEmpty && program.name(of: value) == "Data")
    }
  }

  private func isCounter(_ value: Value) -> Bool {
    let parts = Array(sequence(first: value, next: madeFrom).prefix(Limits.nearSlice))
    guard let number = parts.firstIndex(where: { inference.type(of: $0).externalName == "Int" }) else { return false }
    return program[parts[number]].operation != .literal
      && !parts[..<number].contains { program[$0].operation == .call && program.argument("count", of: $0) != nil }
      && parts.allSatisfy { secretNames.sensitivity(ofName: program[$0].name) == nil }
  }

  /// The one value that another is a copy, a part or an encoding of.
  private func madeFrom(_ value: Value) -> Value? {
    if let entry = apis.transfers(of: value).first { return apis.select(entry.selectors[0], of: value).first }
    switch program[value].operation {
    case .call:
      return callGraph.onlyBody(of: value).flatMap { program.results(of: $0).last } ?? apis.receiver(of: value)
    case .parameter:
      let function: FunctionID = program.function(of: value)
      let calls: [Value] = callGraph.uses(of: function).filter { program[$0].operation == .call }
      return calls.count == 1
        ? signatures.arguments(at: calls[0], for: Int(program[value].index), of: function).first : nil
    default: return program[value].form == .bare ? nil : program[value].base.ifExists
    }
  }

  private func applied(_ hit: SinkHit<Origin>, at sink: Sink) -> AppliedProtection? {
    // Writing options have no case called `none`; that one is an optional's.
    guard let name = hit.evidence.constant, let level = ProtectionClass(name),
      name != "none" || program.name(of: sink.use) != "write"
    else { return nil }
    let write: Sink? = sinks.all(.fileContents).first { $0.use == sink.use }
    if let write, writesNothing(write), !isFilledLater(write) { return nil }
    let contents: [Value] = write?.values ?? []
    let isSensitive: Bool =
      contents.contains { dataClasses.origin(of: $0).map { $0.assumptions.doubt < 2 } == true }
      || topic(ofStoring: contents, in: sink.file, at: hit.anchor) != nil
    let site: Site = sites.at(hit, from: hit.evidence).caused(
      by: sites.statement(of: hit.evidence.value), sites.function(around: hit.anchor, name))
    return AppliedProtection(
      level: level, name: name, holdsSensitiveData: isSensitive, site: site,
      upgrade: constants.spelling(of: hit.evidence).map {
        Fix.Edit(span: $0, replacement: ProtectionClass.completeSpelling(like: name))
      })
  }

  /// Whether the code that makes an empty file may go on to write to it.
  private func isFilledLater(_ creation: Sink) -> Bool {
    guard program.name(of: creation.use).hasPrefix("createFile") else { return false }
    let owner: DeclarationID = program.owner(of: creation.use)
    return mentions.occurrences(of: ["FileHandle", "OutputStream", "write", "sqlite3_open", "sqlite3_open_v2", "open"])
      .contains {
        program[$0].operation == .call && program.owner(of: $0) == owner
          && program.file(of: $0) == program.file(of: creation.use)
      }
  }
}
