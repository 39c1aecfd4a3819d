import Foundation
import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeModel
import ShrikeProject
import ShrikeSemantics

/// A Data Protection class, by any of its spellings.
enum ProtectionClass {
  case none, untilFirstUnlock, unlessOpen, complete

  private static let shortNames: Set<String> = [
    "none", "complete", "completeUnlessOpen", "completeUntilFirstUserAuthentication", "completeWhenUserInactive",
  ]

  init?(_ name: String?) {
    guard let name else { return nil }
    let plain: String = name.lowercased().replacingOccurrences(of: "_", with: "")
    guard
      Self.shortNames.contains(name) || name == "sqliteOpenFlag"
        || (plain.contains("fileprotection") && !plain.hasSuffix("key"))
    else { return nil }
    if plain.hasSuffix("none") || plain == "nofileprotection" {
      self = .none
    } else {
      self = plain.contains("untilfirst") ? .untilFirstUnlock : plain.contains("unlessopen") ? .unlessOpen : .complete
    }
  }

  /// When a file of this class can be read.
  var readability: String {
    switch self {
    case .none: "at any time, even before the first unlock"
    case .untilFirstUnlock: "from the first unlock until the device restarts, as with no class at all"
    case .unlessOpen: "while the device is locked, for as long as it stays open"
    case .complete: "only while the device is unlocked"
    }
  }

  /// The Complete class, spelled as `name` spells a weaker one.
  static func completeSpelling(like name: String) -> String {
    if name == "none" { return "complete" }
    if name == "noFileProtection" { return "completeFileProtection" }
    let weakEndings: [String] = [
      "UntilFirstUserAuthentication", "UnlessOpen", "UNTILFIRSTUSERAUTHENTICATION", "UNLESSOPEN",
    ]
    return weakEndings.reduce(name) { $0.replacingOccurrences(of: $1, with: "") }
      .replacingOccurrences(of: "None", with: "Complete").replacingOccurrences(of: "NONE", with: "COMPLETE")
  }
}

extension Flow {
  /// The places where a Data Protection class can be applied.
  func protectionSinks() -> [Sink] {
    sinks(.fileProtection).filter { sink in
      sink.key.map { program.keyName(of: $0)?.contains("rotection") == true } ?? true
    }
  }

  /// The keys under which attributes hold a class; for other options, nil. Asking for an entry, and not for all values,
  /// sees that a later store replaces it.
  func protectionKeys(of options: Value) -> [String?] {
    guard program.type(of: options).externalName == "Dictionary" else { return [nil] }
    return [
      "protectionKey", "fileProtectionKey", "NSFileProtectionKey", "NSURLFileProtectionKey",
      "NSPersistentStoreFileProtectionKey",
    ]
  }

  /// The sensitive subject that a stored value, its file or the code that stores it is named after.
  func topic(ofStoring values: [Value], in file: Value?, at use: Value) -> Leak? {
    let makers: [Value] = values.map(program.definition).filter { program[$0].operation == .call }
    if makers.contains(where: { program.name(of: $0).hasWord(in: Vocabulary.concealingOperations) }) { return nil }
    let function: Function = program[program.outermostFunction(of: use)]
    let contentNames: [String] = values.flatMap { ingredients(of: $0).prefix(Limits.nearIngredients) }.filter {
      program[$0].operation != .literal && program[$0].operation != .call
    }.map(program.name)
    let fileNames: [String] =
      file.map {
        ingredients(of: $0).prefix(Limits.nearIngredients).filter { program[$0].form == .string }.map(program.name)
      } ?? []
    let ownerName: String = values.isEmpty && function.owner.exists ? program.text(program[function.owner].name) : ""
    for name in contentNames + fileNames + [program.text(function.name), ownerName] {
      if let topic = words.topic(of: name) { return Leak(topic, name: name) }
    }
    return nil
  }

  /// A fix that writes another constant in place of the one that an origin names, unless a wrapper's `switch` chose it.
  func fix(replacing origin: Origin, with replacement: String, _ summary: String) -> Fix? {
    guard case .symbol(let name) = origin.kind, program.name(of: origin.value) == name,
      !program.resolve(origin.value).isProject
    else { return nil }
    let span: Span = program.span(of: origin.value)
    return Fix(
      summary: summary,
      edits: [
        Fix.Edit(
          span: Span(path: span.path, start: span.end - name.utf8.count, end: span.end), replacement: replacement)
      ])
  }
}

extension Product {
  /// Whether it may run on a platform that has Data Protection and an app switcher.
  var mayRunOnIOS: Bool { platforms.isEmpty || platforms.contains(.iOS) }
}
