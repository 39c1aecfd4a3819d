import ShrikeIR

/// A class that adds one family of edges to a graph, or reads results from it. The graph owns it.
class SolverPart: AnalysisPart {
  let graph: FlowGraph
  let search: Search
  let paths: AccessPaths
  let uses: Uses

  init(_ graph: FlowGraph) {
    (self.graph, search, paths) = (graph, graph.search, graph.paths)
    uses = graph.analyses.uses
    super.init(graph.analyses)
  }

  final var valueSteps: ValueSteps { graph.valueSteps }
  final var callSteps: CallSteps { graph.callSteps }
  final var storageSteps: StorageSteps { graph.storageSteps }
  final var callbackSteps: CallbackSteps { graph.callbackSteps }
  final var rowSteps: RowSteps { graph.rowSteps }

  /// Adds an edge from the node that is being expanded.
  final func go(_ state: State?) { graph.go(state) }

  /// Adds an edge to each of some values.
  final func go(to values: [Value], _ state: State) {
    for value in values { go(state.at(value)) }
  }

  /// Makes the node that is being expanded an origin.
  final func found(_ kind: Origin.Kind, _ state: State, assuming assumptions: Assumptions = []) {
    graph.found(kind, state, assuming: assumptions)
  }
}
