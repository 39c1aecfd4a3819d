import ShrikeAnalysis
import ShrikeModel

/// Gathers the flaws of all products. It keeps one for each rule and statement, and groups those that share a cause.
struct Collector {
  /// A detection, and what one edit could change to settle it.
  struct Entry: Codable, Sendable {
    var detection: Detection
    var causes: [Cause]
  }

  private struct Place: Hashable {
    let rule: RuleID
    let span: Span
  }

  private struct SharedCause: Hashable {
    /// Nil if the cause spans rules.
    let rule: RuleID?
    let cause: Cause
  }

  private var best: [Place: Entry] = [:]

  mutating func add(_ entry: Entry) {
    var detection: Detection = entry.detection
    // Each secret literal has to be masked and replaced by itself, also among several in one statement.
    let place = Place(
      rule: detection.rule, span: detection.secrets.isEmpty ? detection.statement ?? detection.span : detection.span)
    detection.origins = Self.origins(of: [best[place]?.detection, detection].compactMap(\.self))
    detection.concealed += best[place]?.detection.concealed ?? []
    if let other = best[place]?.detection,
      (other.confidence, other.severity) >= (detection.confidence, detection.severity)
    {
      best[place]?.detection.origins = detection.origins
      best[place]?.detection.concealed = detection.concealed
      // Code that two products share ties their findings together.
      if other.confidence == detection.confidence { best[place]?.causes += entry.causes }
    } else {
      best[place] = Entry(detection: detection, causes: entry.causes)
    }
  }

  /// The origins of the detections at one place. Not every scan lists a low one's, so they add nothing to a surer one.
  private static func origins(of detections: [Detection]) -> Set<Detection.Origin> {
    let surer: [Detection] = detections.filter { $0.confidence != .low }
    return Set((surer.isEmpty ? detections : surer).flatMap(\.origins))
  }

  /// Sorted by place.
  func detections() -> [Detection] {
    let entries: [Entry] = best.values.sorted {
      ($0.detection.span, $0.detection.rule, $0.detection.message) < (
        $1.detection.span, $1.detection.rule, $1.detection.message
      )
    }
    let leaders: [Int] = leaders(of: entries)
    var keys: [Int: String] = [:]
    var namesakes: [String: Int] = [:]
    return zip(entries, leaders).map { entry, leader in
      var detection: Detection = entry.detection
      if keys[leader] == nil {
        let name: String = "\(detection.rule) \(detection.span.path) \(detection.declaration) \(detection.subject)"
        namesakes[name, default: 0] += 1
        keys[leader] = "\(name) \(namesakes[name, default: 0])"
      }
      detection.group = keys[leader]
      return detection
    }
  }

  /// For each entry, one entry that stands for its whole group.
  private func leaders(of entries: [Entry]) -> [Int] {
    var parents = Array(entries.indices)
    func leader(of index: Int) -> Int {
      var current: Int = index
      while parents[current] != current {
        parents[current] = parents[parents[current]]
        current = parents[current]
      }
      return current
    }
    var firsts: [SharedCause: Int] = [:]
    // A hidden finding joins one group at most, so that showing it does not merge two others.
    for isHidden in [false, true] {
      for (index, entry) in entries.enumerated() where (entry.detection.confidence == .low) == isHidden {
        let causes: [SharedCause] = entry.causes.map {
          SharedCause(rule: $0.spansRules ? nil : entry.detection.rule, cause: $0)
        }
        for other in causes.compactMap({ firsts[$0] }).prefix(isHidden ? 1 : .max) {
          parents[leader(of: index)] = leader(of: other)
        }
        for cause in causes where firsts[cause] == nil { firsts[cause] = index }
      }
    }
    return entries.indices.map(leader)
  }
}

extension Collector.Entry {
  init(_ flaw: Flaw, of guide: Guide) {
    let site: Site = flaw.site
    detection = Detection(
      rule: guide.id, severity: flaw.severity ?? guide.severity, confidence: site.assumptions.confidence,
      message: flaw.message, span: site.span, statement: site.statement, declaration: site.declaration,
      subject: site.subject, trace: site.trace, secrets: flaw.secrets, fix: flaw.fix,
      assumptions: site.assumptions.members.map(\.sentence))
    detection.origins = site.origins
    detection.concealed = site.concealed
    causes = site.causes
  }
}
