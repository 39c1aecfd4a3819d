import ShrikeIR

/// Knows the best origin behind each node of a graph.
final class Ranking: SolverPart {
  /// The way from a node to its best origin.
  struct Way {
    /// Doubt first, then steps.
    let cost: Int
    /// The next node; the node itself if the origin is there.
    let next: Int32
    /// The node of the origin.
    let end: Int32
  }

  /// For each node, the position of its way in `ways`, or -1. Most nodes lead to no origin.
  private var positions: [Int32] = []
  private var ways: [Way] = []
  private var queue: [Int32] = []

  /// Nil if no origin lies behind the node.
  func way(from node: Int32) -> Way? { leadsToOrigin(node) ? ways[Int(positions[Int(node)])] : nil }

  func leadsToOrigin(_ node: Int32) -> Bool { positions[Int(node)] >= 0 }

  /// Ranks the nodes that were explored since the last call. Older ones are final, since all behind them was explored.
  func addNewNodes() {
    let new: Range<Int32> = Int32(positions.count)..<Int32(graph.nodes.count)
    positions += repeatElement(-1, count: new.count)
    guard !graph.endings.isEmpty else { return }
    let (nodes, edges): ([FlowGraph.Node], EdgeLists) = (graph.nodes, graph.edges)
    let hasOlderOrigins: Bool = !ways.isEmpty
    for node in new {
      if let ending = graph.ending(at: node) {
        offer(Way(cost: search.rank(of: ending.kind, ending.assumptions) << 32, next: node, end: node), to: node)
      }
      guard hasOlderOrigins else { continue }
      edges.forEach(in: nodes[Int(node)].successors) { if $0 < new.lowerBound { offer(wayThrough: $0, to: node) } }
    }
    if !queue.isEmpty { spread(among: new) }
  }

  private func spread(among new: Range<Int32>) {
    let (nodes, edges): ([FlowGraph.Node], EdgeLists) = (graph.nodes, graph.edges)
    var reversed = EdgeLists()
    var predecessors: [EdgeLists.List] = Array(repeating: EdgeLists.List(), count: new.count)
    for node in new {
      edges.forEach(in: nodes[Int(node)].successors) { successor in
        if successor >= new.lowerBound { reversed.append(node, to: &predecessors[Int(successor - new.lowerBound)]) }
      }
    }
    var position: Int = 0
    while position < queue.count {
      let node: Int32 = queue[position]
      position += 1
      reversed.forEach(in: predecessors[Int(node - new.lowerBound)]) { offer(wayThrough: node, to: $0) }
    }
    queue.removeAll(keepingCapacity: true)
  }

  private func offer(wayThrough successor: Int32, to node: Int32) {
    if let rest = way(from: successor) { offer(Way(cost: rest.cost + 1, next: successor, end: rest.end), to: node) }
  }

  private func offer(_ way: Way, to node: Int32) {
    guard way.cost < self.way(from: node)?.cost ?? .max else { return }
    if leadsToOrigin(node) {
      ways[Int(positions[Int(node)])] = way
    } else {
      positions[Int(node)] = Int32(ways.count)
      ways.append(way)
    }
    queue.append(node)
  }
}
