import ShrikeIR

/// Knows which of the files that the app writes go into a backup.
final class Backups: AnalysisPart {
  private lazy var excluded: MarkedPlaces = {
    let flagging = Set<FunctionID>(
      mentions.occurrences(withAnyOf: ["excluded"]) { $0.contains("backup") }.filter {
        program[$0].operation != .write || program.arguments(of: $0).map(program.name) != ["false"]
      }.map(program.outermostFunction))
    let settings: [Sink] = sinks.all(.fileProtection).filter {
      flagging.contains(program.outermostFunction(of: $0.use))
    }
    return MarkedPlaces(settings.compactMap(\.file), analyses)
  }()

  func includedFiles() -> [Sink] {
    guard program.product.mayRunOnIOS else { return [] }
    return sinks.all(.fileContents, .protectedContents).filter { write in
      let names = Set<String>(write.file.map(slices.names(in:)) ?? [])
      return !names.isDisjoint(with: PlatformNames.backedUpFolders)
        && names.isDisjoint(with: PlatformNames.passingFolders)
        && !excluded.contain(write.file)
    }
  }
}
