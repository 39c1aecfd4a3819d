import Foundation
import ShrikeIR

/// Finds the sinks that each destination stands for.
final class Destinations: AnalysisPart {
  private lazy var interpreters: Interpreters = Interpreters(analyses)
  private lazy var cryptography: Cryptography = Cryptography(analyses)
  private lazy var webViews: WebViews = WebViews(analyses)
  private(set) lazy var keychain: KeychainItems = KeychainItems(analyses)

  func sinks(of destination: Destination) -> [Sink] {
    switch destination {
    case .sql: interpreters.statements()
    case .predicate: interpreters.predicateFormats()
    case .script: interpreters.scripts()
    case .html: sinks.all(.html)
    case .shellCommand: sinks.all(.shellCommand)
    case .program: sinks.all(.program)
    case .interpreterScript: interpreters.scriptArguments()
    case .format: sinks.all(.format).filter { $0.values.contains { program[$0].operation != .literal } }
    case .pattern: interpreters.patterns()
    case .xmlOptions: sinks.all(.xmlEntities).filter { $0.file.map(slices.isFromBundle) != true }
    case .unarchiver: interpreters.insecureUnarchivers()
    case .filePath: sinks.all(.filePath)
    case .removedPath: sinks.all(.removedPath)
    case .defaults: sinks.all(.preferences) + LibrarySettings(analyses).defaults()
    case .cookie: persistentCookies()
    case .file: sinks.all(.fileContents, .protectedContents) + LibrarySettings(analyses).files()
    case .plainDatabase: databases.plainStores()
    case .backedUpFile: Backups(analyses).includedFiles()
    case .keychainClass: keychain.classes()
    case .accessControl: keychain.accessControls()
    case .portableKeychainItem: keychain.portableItems()
    case .log: logs.readableSinks()
    case .pasteboard: exposedPasteboards()
    case .page: webViews.pages()
    case .address: sinks.requests() + sinks.all(.webPage, .externalOpen).filter { !sinks.isSink($0.use, of: .html) }
    case .credentialedRequest: CredentialedRequests(analyses).all()
    case .systemSurface: sinks.all(.systemSurface)
    case .tlsMinimum: sinks.all(.tlsMinimum)
    case .trustSwitch: ServerTrust(analyses).switchesTurnedOff()
    case .fileAccessSetting: webViews.settings(named: PlatformNames.fileAccessKeys)
    case .inspectionSetting: webViews.inspectionSettings()
    case .containerAccess: webViews.containerAccesses()
    case .cipher: sinks.all(.cipher)
    case .brokenCipher: sinks.all(.weakCipher)
    case .signatureAlgorithm: sinks.all(.signatureAlgorithm)
    case .key: cryptography.secretKeys()
    case .iv: cryptography.vectors()
    case .salt: sinks.all(.salt)
    case .rounds: cryptography.rounds()
    case .rsaKeySize: cryptography.keySizes(ofRSA: true) + sinks.all(.keySize)
    case .curveSize: cryptography.keySizes(ofRSA: false)
    case .unstretchedKey:
      sinks.all(.keyMaterial, .cryptoKey).filter { !program.words(of: $0.use).hasWord(in: ["hmac"]) }
    case .newSecret: cryptography.newSecrets()
    case .unboundPrompt: keychain.unboundPrompts()
    case .api(let api): TeamAPIs(analyses).uses(of: api).map { Sink(use: $0, values: program.arguments(of: $0)) }
    }
  }

  /// A cookie is only saved if it has an expiry.
  private func persistentCookies() -> [Sink] {
    sinks.all(.cookie).compactMap { store in
      guard let made = store.values.first.map(program.definition),
        let properties = program.argument("properties", of: made),
        ["expires", "maximumAge"].contains(where: { !constants.all(of: properties, key: $0).isEmpty })
      else { return nil }
      return Sink(use: store.use, values: [properties], entry: "value")
    }
  }

  /// Where one function copies both with and without limits, the user's settings choose between them.
  private func exposedPasteboards() -> [Sink] {
    let limiting = Set<FunctionID>(sinks.all(.pasteboard).filter(isLimited).map { program.function(of: $0.use) })
    return sinks.all(.pasteboard).filter { isGeneral($0) && !limiting.contains(program.function(of: $0.use)) }
  }

  private func isGeneral(_ sink: Sink) -> Bool {
    guard let board = sink.file.map(defUse.object) else { return true }
    return !slices.slice(of: board).prefix(Limits.nearSlice).contains {
      program.argument("name", of: $0) != nil || program.name(of: $0) == "withUniqueName"
    }
  }

  private func isLimited(_ sink: Sink) -> Bool {
    func setting(_ name: String) -> [Origin] {
      program.argument(name, of: sink.use).map { constants.all(of: $0) }
        ?? sink.options.flatMap { constants.all(of: $0, key: name) }
    }
    return setting("localOnly").contains { $0.constant != "false" }
      && setting("expirationDate").contains { $0.constant != "nil" }
  }
}
