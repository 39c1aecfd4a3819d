/// One question's pass over the nodes behind its start that no earlier question has settled, nearest first.
struct Walk {
  /// The nodes that it met, in that order.
  private(set) var met: [Int32] = []
  private let graph: FlowGraph
  /// How many of `met` the pass over sure nodes has looked at.
  private var turn: Int = 0
  private var visited: Int = 0

  init(from root: Int32, in graph: FlowGraph) {
    self.graph = graph
    meet(root)
  }

  /// Whether every node that it met has been visited.
  var isWhole: Bool { visited == met.count }

  /// Where a node stands in `met`; nil if this walk has not met it.
  @inline(__always)
  func position(of node: Int32) -> Int? {
    let position = Int(graph.nodes[Int(node)].lastTurn)
    return position < met.count && met[position] == node ? position : nil
  }

  /// Visits the nodes that make no guess until it knows an origin that no other can beat. Returns whether it does.
  mutating func reachSureOrigin() -> Bool {
    var (steps, lastAtSteps, fewestSteps): (Int, Int, Int) = (0, 0, .max)
    while turn < met.count {
      if turn > lastAtSteps { (steps, lastAtSteps) = (steps + 1, met.count - 1) }
      if steps > fewestSteps { break }
      let node: Int32 = met[turn]
      turn += 1
      guard isSure(node) else { continue }
      visit(node)
      if let rest = graph.ranking.knownStepsToSureOrigin(from: node) { fewestSteps = min(fewestSteps, steps + rest) }
    }
    return fewestSteps < .max
  }

  /// Visits all the nodes that are left.
  mutating func finish() {
    var position: Int = 0
    while !isWhole {
      if position >= turn || !isSure(met[position]) { visit(met[position]) }
      position += 1
    }
  }

  /// A way never loses a guess, so only such nodes lead to a sure origin.
  private func isSure(_ node: Int32) -> Bool { graph.nodes[Int(node)].state.assumptions.doubt == 0 }

  private mutating func visit(_ node: Int32) {
    visited += 1
    graph.complete(node)
    graph.edges.forEach(in: graph.nodes[Int(node)].successors) { meet($0) }
  }

  @inline(__always)
  private mutating func meet(_ node: Int32) {
    guard graph.nodes[Int(node)].stage != .settled, position(of: node) == nil else { return }
    graph.nodes[Int(node)].lastTurn = Int32(met.count)
    met.append(node)
  }
}
