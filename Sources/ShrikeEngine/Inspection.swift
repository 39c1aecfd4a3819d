import ShrikeCatalog
import ShrikeModel
import ShrikeProject

#if canImport(ShrikeRules)
  import ShrikeRules
#endif

/// What the rules make of a tree, before anything is filtered.
struct Inspection {
  /// The rules that find secrets in the source. They always run, so that no choice of rules unmasks one.
  static let secretRules: Set<RuleID> = ["hardcoded-crypto-key", "hardcoded-secret"]

  var filesWithSuppressions: [String] = []
  var detections: [Detection] = []
  var problems: [Problem] = []
  var summary: ScanResult.Summary = ScanResult.Summary()
  var statistics: Statistics = Statistics()
  /// Whether a file is at or below a named path, and not only part of the same product.
  var isNamed: (String) -> Bool = { _ in true }

  /// Whether a step of `detection` lies in the named paths, or it is about something that their product lacks.
  func concernsNamedPaths(_ detection: Detection) -> Bool {
    detection.statement == nil || isNamed(detection.span.path) || detection.trace.contains { isNamed($0.span.path) }
  }
}

extension Inspection {
  /// Runs the rules on what `provider` holds.
  init(_ provider: any FileProvider, options: ScanOptions) throws {
    let code: ShippingCode = try ShippingCode(provider, options: options)
    self.init(
      filesWithSuppressions: code.filesWithSuppressions, problems: code.problems, summary: code.summary,
      statistics: code.statistics, isNamed: code.workspace.isRequested)
    let catalog: Catalog = try statistics.timing("catalog") { try Catalog(adding: options.configuration.additions) }
    let rules: Set<RuleID> = Self.secretRules.union(options.guides.map(\.id))
    #if canImport(ShrikeRules)
      // A worker's stack is large enough for the analysis, which recurses as deep as the code nests.
      let analyses: [Analysis?] = statistics.timing("analysis") {
        Workers.map([code], jobs: 1) {
          Analysis.run(project: $0.workspace.project, files: $0.files, catalog: catalog, rules: rules)
        }
      }
      for case let analysis? in analyses {
        detections = analysis.detections
        for field in Mirror(reflecting: analysis.statistics).children {
          statistics.add(field.label ?? "", "\(field.value)")
        }
      }
    #else
      _ = (catalog, rules)
      throw ScanError("this build has no rules: ShrikeEngine must depend on ShrikeRules in Package.swift")
    #endif
  }
}
