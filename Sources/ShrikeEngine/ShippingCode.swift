import ShrikeIR
import ShrikeModel
import ShrikeProject

/// The project at the named paths, and the IR of the Swift files that it ships.
package struct ShippingCode: Sendable {
  package let workspace: Workspace
  /// By path.
  package private(set) var files: [String: FileIR] = [:]
  /// What tells each file's IR from any other, by path.
  let keys: [String: IRCache.Key]
  /// What tells each product's description from any other, in their order.
  let productHashes: [String?]
  /// One for the whole scan, so that it knows all the entries that the scan has used.
  let cache: IRCache?
  /// What could not be read at the named paths.
  package let problems: [Problem]
  private(set) var summary: ScanResult.Summary = ScanResult.Summary()
  private(set) var filesWithSuppressions: [String] = []
  private(set) var statistics: Statistics = Statistics()

  /// Finds and lowers the files. It throws if a path is missing or there is nothing to scan.
  package init(_ provider: any FileProvider, options: ScanOptions) throws {
    var discovery: DiscoveryOptions = options.configuration.discovery
    discovery.exclude += options.exclude
    discovery.watchedNames = [Configuration.fileName, Baseline.fileName]
    var statistics = Statistics()
    let cache: IRCache? = options.cacheFolder.flatMap { IRCache(folder: $0) }
    let loaded: [Result<Discovery, any Error>?] = statistics.timing("discovery") {
      Workers.map([discovery], jobs: 1) { discovery in
        Result {
          try Discovery.load(
            options.paths, options: discovery, provider: provider, cache: cache, memory: options.memory)
        }
      }
    }
    guard let found = try loaded[0]?.get() else { throw ScanError("the search for files did not finish") }
    let workspace: Workspace = found.workspace
    productHashes = found.productHashes
    statistics.add("cached project", found.wasKept ? 1 : 0, of: 1)
    let lowered: LoweredSources = statistics.timing("parsing and lowering") {
      LoweredSources(
        paths: workspace.sources, conditions: workspace.conditions, provider: provider, jobs: options.jobs,
        cache: cache, memory: options.memory,
        progress: options.progress)
    }
    statistics.add("cache hits", lowered.cacheHits, of: workspace.sources.count)
    cache?.trim()
    (self.workspace, self.cache) = (workspace, cache)
    keys = lowered.keys
    self.statistics = statistics

    let tests: Set<String> = Set(lowered.files.filter { $0.value.ir.isTest }.keys).subtracting(workspace.namedFiles)
      .filter { !Self.shipsBesideItsTests($0, provider: provider) }
    let nested: [Problem] = workspace.watchedFiles.filter {
      !options.knownSettings.contains(provider.realPath(of: $0) ?? $0)
    }.map {
      Problem(path: $0, reason: "not used by a scan that starts above it; scan its folder by itself", kind: .notice)
    }
    problems =
      workspace.problems + nested
      + lowered.problems.filter { workspace.isRequested($0.path) && !tests.contains($0.path) }
    summary.excluded = workspace.excluded + tests.count(where: workspace.isRequested)
    for (path, file) in lowered.files where !tests.contains(path) { add(file, at: path) }
    addLists(provider: provider)
    guard summary.files > 0 else { throw nothingToScan(at: options.paths) }
  }

  /// A file that imports a test library only under `#if` compiles without it, and then its other code ships.
  private static func shipsBesideItsTests(_ path: String, provider: any FileProvider) -> Bool {
    let text: ArraySlice<UInt8> = ((try? provider.read(path)) ?? [])[...]
    let imports: [Int] = [text.firstOffset(of: "import XCTest"), text.firstOffset(of: "import Testing")].compactMap {
      $0
    }
    let code: [Lexer.Piece] = Lexer.pieces(of: text[..<(imports.min() ?? 0)]).filter { $0.kind == .code }
    let words: [ArraySlice<UInt8>] = code.flatMap { text[$0.range].split(whereSeparator: \.isSpace) }
    return words.count { $0.starts(with: "#if".utf8) } > words.count { $0.starts(with: "#endif".utf8) }
  }

  private mutating func add(_ file: LoweredFile, at path: String) {
    var ir: FileIR = file.ir
    // A file that is named on the command line, or that only has tests on the side, is analysed as shipping code.
    if ir.isTest { ir.imports.removeAll { $0 == "XCTest" || $0 == "Testing" } }
    files[path] = ir
    if file.mayHaveSuppressions { filesWithSuppressions.append(path) }
    guard workspace.isRequested(path) else { return }
    summary.files += 1
    summary.lines += file.lineCount
  }

  private mutating func addLists(provider: any FileProvider) {
    let project: Project = workspace.project
    for path in Set((project.infoLists + project.entitlements + project.otherLists).map(\.path)) {
      summary.files += 1
      if (try? provider.read(path))?[...].firstOffset(of: "shrike:") != nil { filesWithSuppressions.append(path) }
    }
  }

  private func nothingToScan(at paths: [String]) -> ScanError {
    let place: String = paths.map { "'\($0)'" }.joined(separator: ", ")
    let exclusion = "all of it is excluded, or is not shipping code; a file that is named is always scanned"
    let cause: String? =
      problems.first(where: \.isGap).map { "\($0.path): \($0.reason)" } ?? (summary.excluded > 0 ? exclusion : nil)
    return ScanError("nothing to scan in \(place): \(cause ?? "no Swift file or property list is there")")
  }
}
