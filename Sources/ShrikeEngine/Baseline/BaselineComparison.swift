import ShrikeModel
import ShrikeProject

/// How a scan stands to a baseline.
package struct BaselineComparison {
  /// The fingerprints of the findings that have an entry, and no origin beyond it.
  fileprivate(set) var accepted: Set<String> = []
  /// For each finding that has more origins than its entry, by fingerprint, their kinds.
  fileprivate(set) var newOrigins: [String: [String]] = [:]
  /// The entries that this scan did not check, because their rule did not run or their file was not read in full.
  fileprivate(set) var unchecked: [Baseline.Entry] = []
  /// The entries that still have a finding, each with that finding.
  fileprivate(set) var kept: [(entry: Baseline.Entry, finding: Finding)] = []
  /// Whether this scan listed a finding's origins.
  fileprivate let knowsOrigins: (Finding) -> Bool
  /// The findings that would be shown, and have no entry.
  fileprivate var new: [Finding] = []
  fileprivate let entry: (Finding) -> Baseline.Entry
  /// The entries whose finding is gone.
  package fileprivate(set) var fixed: [Baseline.Entry] = []

  /// How many findings `renewed` accepts that the baseline did not.
  package var addedCount: Int { new.count + newOrigins.count }

  /// The baseline without what is fixed. It accepts no new origin either.
  package var pruned: Baseline {
    let current: [Baseline.Entry] = kept.map { old, finding in
      var entry: Baseline.Entry = successor(of: old, for: finding)
      for kind in finding.originKinds(beyond: old.origins) { entry.origins?[kind] = old.origins?[kind] }
      return entry
    }
    return Baseline(entries: unchecked + current)
  }

  /// The baseline that accepts every present finding.
  package var renewed: Baseline { Baseline(entries: unchecked + kept.map(successor) + new.map(entry)) }

  private func successor(of old: Baseline.Entry, for finding: Finding) -> Baseline.Entry {
    var current: Baseline.Entry = entry(finding)
    if !knowsOrigins(finding) { current.origins = old.origins }
    return current
  }
}

extension Scan {
  /// Pairs the findings, also those that are hidden, with the entries of `baseline`.
  package func compared(with baseline: Baseline) -> BaselineComparison {
    var comparison: BaselineComparison = paired(with: baseline)
    // A search at higher confidence does not go far enough to tell a finding that is gone from one that is less sure.
    guard !comparison.fixed.isEmpty, options.configuration.minimumConfidence != .low,
      let deeper: Inspection = inspection.atLowConfidence?(Set(comparison.fixed.map(\.rule)))
    else { return comparison }
    let second: BaselineComparison = Scan(deeper, provider: provider, options: options).paired(with: baseline)
    let gone: Set<String> = Set(second.fixed.map(\.fingerprint))
    comparison.unchecked += comparison.fixed.filter { !gone.contains($0.fingerprint) }
    comparison.fixed.removeAll { !gone.contains($0.fingerprint) }
    return comparison
  }

  private func paired(with baseline: Baseline) -> BaselineComparison {
    let isChecked: (Baseline.Entry) -> Bool = coverage()
    let present: Set<String> = Set(candidates.map(\.finding.fingerprint))
    var comparison = BaselineComparison(
      knowsOrigins: { [options] in options.configuration.minimumConfidence == .low || $0.confidence != .low },
      entry: entry)
    var available: [Baseline.Entry] = []
    for entry in baseline.entries {
      // An entry for a file outside this scan is still in use there, so it must not accept a copy of its finding here.
      let isAvailable: Bool =
        present.contains(entry.fingerprint) || isChecked(entry)
        || provider.realPath(of: Path.join(root, entry.path)) == nil
      if isAvailable { available.append(entry) } else { comparison.unchecked.append(entry) }
    }
    let partners: [Int: Int] = partners(among: available)
    for (index, candidate) in candidates.enumerated() {
      let finding: Finding = candidate.finding
      guard let partner: Int = partners[index] else {
        if candidate.isReportable { comparison.new.append(finding) }
        continue
      }
      comparison.kept.append((available[partner], finding))
      let kinds: [String] =
        comparison.knowsOrigins(finding) ? finding.originKinds(beyond: available[partner].origins) : []
      if kinds.isEmpty {
        comparison.accepted.insert(finding.fingerprint)
      } else {
        comparison.newOrigins[finding.fingerprint] = kinds
      }
    }
    let taken: Set<Int> = Set(partners.values)
    for (index, entry) in available.enumerated() where !taken.contains(index) {
      if isChecked(entry) { comparison.fixed.append(entry) } else { comparison.unchecked.append(entry) }
    }
    return comparison
  }

  /// A test of whether this scan checked an entry's rule, file and confidence.
  private func coverage() -> (Baseline.Entry) -> Bool {
    let rules: Set<RuleID> = Set(options.guides.map(\.id))
    let named: [String] = options.paths.compactMap(provider.realPath)
    let bases: [String] = named + [provider.realPath(of: ".") ?? root]
    let unread: Set<String> = Set(
      inspection.problems.filter { $0.kind == .unread }.map {
        provider.realPath(of: $0.path) ?? Path.join(provider.realPath(of: ".") ?? root, $0.path)
      })
    return { entry in
      let file: String = Path.join(root, entry.path)
      let isExcluded: Bool = bases.contains {
        Path.contains($0, file) && Glob.match(options.exclude, path: Path.relative(file, from: $0))
      }
      return rules.contains(entry.rule) && named.contains { Path.contains($0, file) } && !isExcluded
        && unread.isDisjoint(with: Path.ancestry(of: file))
        && (!entry.hasLowConfidence || options.configuration.minimumConfidence == .low)
    }
  }
}
