import Foundation
import ShrikeIR
import ShrikeModel

/// Knows which stores into databases reach the disk, and which databases are encrypted.
final class Databases: AnalysisPart {
  /// The names of the APIs that are given a key.
  private lazy var keyedAPIs: Set<String> = Set(
    sinks.all(.cryptoKey, .cryptoPassword).filter { $0.values.contains { program[$0].form != .null } }.map {
      resolver.resolve($0.use).name
    })
  /// Whether every Realm is encrypted or kept in memory, as far as the code shows.
  private(set) lazy var hidesRealm: Bool =
    !keyedAPIs.isDisjoint(with: ["Configuration", "encryptionKey"])
    || allAreInMemory(opening: "Realm", by: "inMemoryIdentifier")
  /// Whether Core Data runs on the SQLCipher store of Encrypted Core Data.
  private(set) lazy var hidesCoreData: Bool = mentions.occurrences(of: ["EncryptedStore", "EncryptedStoreType"])
    .contains { liveness.isLive($0) && !resolver.resolve($0).isProject }
  private lazy var hidesSwiftData: Bool = allAreInMemory(opening: "ModelContainer", by: "isStoredInMemoryOnly")
  /// The files whose SQLite databases have a SQLCipher key: all if a call anywhere gives one, else those with a pragma.
  private(set) lazy var filesWithEncryptedSQLite: Set<Int> =
    !keyedAPIs.isDisjoint(with: PlatformNames.sqlCipherKeyings)
    ? Set(program.files.indices)
    : Set(
      sinks.all(.sql).filter {
        $0.values.contains { folding.text(of: $0).pattern.uppercased().hasPrefix("PRAGMA KEY") }
      }
      .map { program.file(of: $0.use) })

  /// The stores into databases on disk that are not encrypted.
  func plainStores() -> [Sink] {
    sinks.all(.databaseValue, .databaseRecord).filter { sink in
      // A prepared statement got its text where it was made.
      let verbs: [String] = program.arguments(of: sink.file.map(defUse.object) ?? sink.use).prefix(2).map {
        folding.text(of: $0).pattern.prefix(6).uppercased()
      }
      let isHidden: Bool =
        switch resolver.resolve(sink.use).receiver?.externalName {
        case "Realm": hidesRealm
        case "MMKV": !keyedAPIs.isDisjoint(with: ["MMKV", "defaultMMKV", "reset"])
        default: filesWithEncryptedSQLite.contains(program.file(of: sink.use))
        }
      return !isHidden && !verbs.contains(where: PlatformNames.readingStatements.contains)
    } + modelStores() + decodedObjects()
  }

  /// The stores into databases, with those into SQLite, Realm and MMKV that are encrypted.
  func allStores() -> [Sink] { sinks.all(.databaseValue, .databaseRecord) + modelStores() }

  /// The properties that Core Data, SwiftData or Realm saves for a class or an extension of one.
  func savedFields(of id: DeclarationID) -> [VariableID] {
    guard [.reference, .extending].contains(program[id].kind), !hierarchy.fields(of: id).isEmpty,
      let kind = PlatformTypes.storedModels.first(where: { hierarchy.declaration(id, isA: $0) })
    else { return [] }
    let fields: [VariableID] = hierarchy.fields(of: id)
    switch kind {
    case "NSManagedObject":
      return hidesCoreData ? [] : fields.filter { program.text(program[$0].wrapper) == "NSManaged" }
    case "Object":
      let ignoring: [FunctionID] = program.indexes.functionsByOwner[id].filter {
        program.text(program[$0].name) == "ignoredProperties"
      }
      let ignored = Set<Symbol>(ignoring.flatMap { program[$0].body }.map { program[$0].name })
      let marked: [VariableID] = fields.filter {
        program.text(program[$0].wrapper) == "Persisted" || program[$0].modifiers.contains(.isExposed)
      }
      // Before Swift 4, Realm saw every property without a mark.
      return hidesRealm ? [] : (marked.isEmpty ? fields : marked).filter { !ignored.contains(program[$0].name) }
    default:
      return hidesSwiftData
        ? []
        : fields.filter { field in
          let options: [String] =
            program[field].wrapperFunction.ifExists.map { program[$0].body.map(program.name) } ?? []
          return !options.contains("Transient") && !options.contains("ephemeral")
        }
    }
  }

  /// The call that puts an object into its database after a store into one of its properties.
  func saving(after store: Value) -> [Detection.Step] {
    guard program[store].operation == .write else { return [] }
    let function: FunctionID = program.outermostFunction(of: store)
    guard let start = program[function].kind == .initializer ? callGraph.uses(of: function).first : store else {
      return []
    }
    return program[program.outermostFunction(of: start)].body.filter { use in
      use > start && program[use].operation == .call && PlatformNames.savings.contains(program.name(of: use))
    }.prefix(1).map { traces.step(at: $0, "saved here") }
  }

  /// The objects that go from a reply straight into a Realm, with no store into their properties in sight.
  private func decodedObjects() -> [Sink] {
    mentions.occurrences(of: ["add"]).compactMap { call in
      guard program[call].operation == .call, let object = program.arguments(of: call).first,
        resolver.resolve(call).receiver?.externalName == "Realm", !hidesRealm,
        let model = inference.type(of: object).innermost.declaration, traits.isDecodable(model),
        !hierarchy.functions(of: .project(model)).contains(where: hierarchy.decodesByHand)
      else { return nil }
      return Sink(use: call, values: [object])
    }
  }

  private func modelStores() -> [Sink] {
    let declared: [Value] = program.code.declarations.ids.flatMap(savedFields).flatMap(callGraph.changes)
    // Xcode generates most Core Data classes, so they are known only by how their objects are made.
    let labels: [Symbol] = ["context", "forEntityName", "entity"].map(program.symbol).filter(\.exists)
    let makers: [Value] = (labels.isEmpty ? [] : program.indexes.calls).filter { use in
      guard (1...2).contains(program[use].operands.count),
        case let label = program.code.operands[program[use].operands[0]].label, labels.contains(label)
      else { return false }
      return program.text(label) == "forEntityName"
        || resolver.resolve(use).type?.externalName.map { !$0.hasPrefix("NS") && !$0.hasPrefix("CI") } == true
    }
    return Set(declared + (hidesCoreData ? [] : makers.flatMap(defUse.versions))).sorted()
      .filter { program[$0].operation == .write && !program[$0].flags.contains(.isImplicit) }
      .map { Sink(use: $0, values: program.arguments(of: $0)) }
  }

  private func allAreInMemory(opening type: String, by label: String) -> Bool {
    let openings: [Value] = mentions.occurrences(of: [type]).filter { program[$0].operation == .call }
    return !openings.isEmpty
      && openings.allSatisfy { opening in
        slices.slice(of: opening).contains { part in
          program.argument(label, of: part).map { program[$0].form == .string || program.name(of: $0) == "true" }
            == true
        }
      }
  }
}
