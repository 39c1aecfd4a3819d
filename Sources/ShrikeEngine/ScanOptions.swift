import Foundation
import ShrikeModel
import ShrikeProject
import ShrikeRules

/// What to scan and how. The defaults scan the provider's working directory with every rule and no cache.
package struct ScanOptions: Sendable {
  package var paths: [String] = ["."]
  package var configuration: Configuration = Configuration()
  /// What to leave out this once, beside what the configuration always leaves out.
  package var exclude: [Glob] = []
  /// The only rules to report, whatever the configuration turns off; empty for all that it leaves on.
  package var onlyRules: Set<RuleID> = []
  /// The absolute folder that the paths in fingerprints and baselines start at; nil for the working directory.
  package var root: String?
  /// The absolute paths of the configurations and baselines that are in use or were set aside on purpose. Any other
  /// below the scanned paths is named as a problem.
  package var knownSettings: Set<String> = []
  /// The day that suppressions are held against, as `YYYY-MM-DD`.
  package var today: String = Self.currentDay()
  package var jobs: Int = ProcessInfo.processInfo.activeProcessorCount
  package var cacheFolder: String?
  /// What a resident scan keeps from one run to the next.
  var memory: ScanMemory?
  /// Asked, from any thread, whether the result is still wanted. If not, the scan throws a `CancellationError`.
  var isOutdated: @Sendable () -> Bool = { false }
  /// Whether the statistics count the calls and the code that the analysis needed, which takes time.
  package var countsWork: Bool = false
  /// Whether the analysis also lists the ways in, the data, the hosts and the protections, as an audit needs.
  package var takesSurveys: Bool = false
  /// Whether the process ends soon after the analysis, which then need not take the time to free its memory.
  package var isLastInProcess: Bool = false
  /// Told, from any thread, how many of how many files have been read.
  package var progress: (@Sendable (Int, Int) -> Void)?

  package init() {}

  /// Takes the root and the configuration from `surroundings`, unless other files are named.
  package mutating func adopt(
    _ surroundings: Surroundings, configurationFile: String? = nil, baselineFile: String? = nil,
    provider: any FileProvider
  ) throws {
    root = surroundings.root
    if let path: String = (configurationFile ?? surroundings.configurationFile).map(surroundings.shown) {
      configuration = try Configuration(bytes: provider.read(path), path: path)
    }
    let nearest: [String] = [Configuration.fileName, Baseline.fileName].map { Path.child($0, of: surroundings.folder) }
    knownSettings = Set((nearest + [configurationFile, baselineFile].compactMap(\.self)).compactMap(provider.realPath))
  }

  /// The guides of the rules that are reported.
  package var guides: [Guide] {
    configuration.guides.filter {
      onlyRules.isEmpty ? !configuration.disabledRules.contains($0.id) : onlyRules.contains($0.id)
    }
  }

  /// The local date, without the cost of loading a calendar.
  private static func currentDay() -> String {
    var now: time_t = time(nil)
    var local = tm()
    localtime_r(&now, &local)
    return [local.tm_year + 1900, local.tm_mon + 1, local.tm_mday].map { $0 < 10 ? "0\($0)" : "\($0)" }.joined(
      separator: "-")
  }
}
