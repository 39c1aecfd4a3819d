import ShrikeProject

/// What lies at and above the scanned paths: the repository, the configuration and the baseline.
///
/// All its paths are absolute with links resolved, so it does not matter from where or through what a scan starts.
package struct Surroundings: Sendable {
  package let workingDirectory: String
  /// The nearest folder that holds all scanned paths.
  package let folder: String
  /// The top of the git work tree, where the search for the other files ends.
  package private(set) var repository: String?
  package private(set) var configurationFile: String?
  package private(set) var baselineFile: String?

  package init(paths: [String], provider: any FileProvider) throws {
    guard let workingDirectory: String = provider.realPath(of: ".") else { throw FileError.missing(".") }
    self.workingDirectory = workingDirectory
    let folders: [String] = try paths.map { path in
      let kind: FileKind = try provider.kind(at: path)
      return provider.realPath(of: kind == .folder ? path : Path.parent(of: Path.normalised(path))) ?? workingDirectory
    }
    var current: String = folders.first ?? workingDirectory
    while !folders.allSatisfy({ Path.contains(current, $0) }) { current = Path.parent(of: current) }
    folder = current

    func entry(_ name: String) -> String? {
      let path: String = Path.child(name, of: current)
      return (try? provider.kind(at: path)) == nil ? nil : path
    }
    while true {
      configurationFile = configurationFile ?? entry(Configuration.fileName)
      baselineFile = baselineFile ?? entry(Baseline.fileName)
      repository = entry(".git").map(Path.parent)
      if repository != nil || current == "/" { break }
      current = Path.parent(of: current)
    }
  }

  /// The folder that the paths in fingerprints and baselines start at.
  package var root: String {
    repository ?? (baselineFile ?? configurationFile).map(Path.parent) ?? folder
  }

  /// Where a first baseline goes so that later scans find it: beside the configuration, or else in the working
  /// directory if that is part of the same repository, or else in the scanned folder.
  package var newBaselineFile: String {
    let isOnTheWayUp: Bool =
      Path.contains(workingDirectory, folder) && repository.map { Path.contains($0, workingDirectory) } == true
    return Path.child(
      Baseline.fileName, of: configurationFile.map(Path.parent) ?? (isOnTheWayUp ? workingDirectory : folder))
  }

  /// A path as it is shown to the user.
  package func shown(_ path: String) -> String {
    Path.relative(Path.join(workingDirectory, path), from: workingDirectory)
  }
}
