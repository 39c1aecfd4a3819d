import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeModel
import ShrikeProject
import ShrikeSemantics

/// What the rules found in a project.
package struct Analysis: Sendable {
  /// How much of the code the analysis needed, summed over the products.
  package struct Statistics: Sendable {
    package var functions: Int = 0
    package var functionsNeeded: Int = 0
    package var files: Int = 0
    package var filesNeeded: Int = 0
    package var calls: Int = 0
    package var unresolvedCalls: Int = 0
    package var truncatedPaths: Int = 0
  }

  /// Sorted by place, each once.
  package var detections: [Detection] = []
  package var statistics: Statistics = Statistics()
  /// The products in which a search reached its limit, so that findings may be missing.
  package var incompleteProducts: [String] = []

  /// Runs rules on each product by itself, and merges what they find. It needs a large stack.
  package static func run(
    project: Project, files: [String: FileIR], catalog: Catalog, rules ids: Set<RuleID>,
    confidence: Confidence = .medium, counts: Bool = false
  ) -> Analysis {
    let rules: [any Rule] = Rules.all.filter { ids.contains($0.id) }
    let collector: Collector = Collector()
    var analysis: Analysis = Analysis()
    for rule in rules {
      rule.check(project, catalog: catalog, report: ListReporter(rule: rule.id, collector: collector))
    }
    for product in project.products {
      let flow: Flow = Flow(Program(product, lowered: files, catalog: catalog), confidence: confidence)
      for rule in rules {
        rule.check(flow, report: Reporter(rule: rule.id, flow: flow, project: project, collector: collector))
      }
      if flow.isIncomplete { analysis.incompleteProducts.append(product.name) }
      if counts { analysis.statistics.add(flow) }
    }
    analysis.detections = collector.merged()
    return analysis
  }
}

extension Analysis.Statistics {
  fileprivate mutating func add(_ flow: Flow) {
    let visited: Set<FunctionID> = flow.visitedFunctions()
    let (seen, unresolved): (Int, Int) = flow.program.callCounts()
    functions += flow.program.code.functions.count
    functionsNeeded += visited.count
    files += flow.program.files.count
    filesNeeded += Set(visited.map(flow.program.file(of:))).count
    calls += seen
    unresolvedCalls += unresolved
    truncatedPaths += flow.truncatedPaths
  }
}
