import ShrikeModel
import ShrikeProject

/// Scans one working directory again and again, for a server. It is for one thread at a time.
///
/// Each scan looks at the files and settings anew, so it gives what `shrike scan` would. The project, each file's IR and
/// each product's result stay in memory, and are used again if nothing that they depend on has changed.
package final class ResidentScan {
  package struct Outcome {
    package let scan: Scan
    package let options: ScanOptions
    package let baseline: Baseline
    package let result: ScanResult
  }

  private let disk: any FileProvider
  private let memory: ScanMemory = ScanMemory()
  /// Only until a scan has finished, so that the cache does not fill with half-typed text.
  private var cacheFolder: String?
  private var watcher: WatchingFileProvider?

  package init(_ disk: any FileProvider, cacheFolder: String?) {
    self.disk = disk
    self.cacheFolder = cacheFolder
  }

  /// Whether anything that the last scan read may have changed since.
  package var hasDiskChanged: Bool { watcher?.hasChanged ?? false }

  /// Scans `paths`, with `unsaved` laid over the disk. It throws a `CancellationError` once `isOutdated` says so.
  ///
  /// If `comparison` gives one, the result holds only what is new.
  package func scan(
    _ paths: [String], unsaved: [String: [UInt8]] = [:], isOutdated: @escaping @Sendable () -> Bool = { false },
    comparison: (Surroundings) throws -> Comparison? = { _ in nil }
  ) throws -> Outcome {
    let watcher = WatchingFileProvider(disk)
    self.watcher = watcher
    // The settings count as they are saved, because half-typed ones would stop the scan.
    let surroundings = try Surroundings(paths: paths, provider: OverlayFileProvider(unsaved, over: watcher))
    var options = ScanOptions()
    (options.paths, options.cacheFolder, options.memory, options.isOutdated) = (paths, cacheFolder, memory, isOutdated)
    try options.adopt(surroundings, provider: watcher)
    let baseline: Baseline =
      try surroundings.baselineFile.map(surroundings.shown).map { try Baseline(bytes: watcher.read($0), path: $0) }
      ?? Baseline()
    let bases: Comparison? = try comparison(surroundings)
    let scan = try Scan(OverlayFileProvider(unsaved, over: watcher), options: options)
    let result: ScanResult = try scan.result(baseline: baseline) { try bases?.scanBases(options: options) ?? [] }
    // The deeper search for a baseline's entries may have been cut short too.
    if isOutdated() { throw CancellationError() }
    memory.age()
    cacheFolder = nil
    return Outcome(scan: scan, options: options, baseline: baseline, result: result)
  }
}
