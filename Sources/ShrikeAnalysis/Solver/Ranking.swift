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

  /// More than the steps of any way.
  private static var costOfRank: Int { 1 << 32 }

  /// For each node, the position of its way in `ways`, or -1. Most nodes lead to no origin.
  private var positions: [Int32] = []
  private var ways: [Way] = []
  private var queue: [Int32] = []

  /// Nil if no origin lies behind the node.
  func way(from node: Int32) -> Way? { leadsToOrigin(node) ? ways[Int(positions[Int(node)])] : nil }

  func leadsToOrigin(_ node: Int32) -> Bool { positions[Int(node)] >= 0 }

  /// The fewest steps to a sure origin that is at a node, or behind a settled node next to it.
  func knownStepsToSureOrigin(from node: Int32) -> Int? {
    if cost(ofOriginAt: node) == 0 { return 0 }
    guard !ways.isEmpty else { return nil }
    var least: Int = Self.costOfRank
    graph.edges.forEach(in: graph.nodes[Int(node)].successors) {
      if graph.nodes[Int($0)].stage == .settled, let rest = way(from: $0) { least = min(least, rest.cost + 1) }
    }
    return least < Self.costOfRank ? least : nil
  }

  /// Ranks the nodes that a walk met. Those that were ranked before are final, since all behind them was explored.
  func add(_ walk: Walk) {
    positions += repeatElement(-1, count: graph.nodes.count - positions.count)
    guard !graph.endings.isEmpty else { return }
    let (nodes, edges): ([FlowGraph.Node], EdgeLists) = (graph.nodes, graph.edges)
    let hasOlderOrigins: Bool = !ways.isEmpty
    for node in walk.met {
      if let cost = cost(ofOriginAt: node) { offer(Way(cost: cost, next: node, end: node), to: node) }
      guard hasOlderOrigins else { continue }
      edges.forEach(in: nodes[Int(node)].successors) {
        if nodes[Int($0)].stage == .settled { offer(wayThrough: $0, to: node) }
      }
    }
    if !queue.isEmpty { spread(in: walk) }
  }

  /// Ranks the nodes of a walk that stopped early, for only as long as `read` runs.
  func provisionally(after walk: Walk, _ read: () -> Origin?) -> Origin? {
    let kept: Int = ways.count
    add(walk)
    defer {
      for node in walk.met { positions[Int(node)] = -1 }
      ways.removeLast(ways.count - kept)
    }
    return read()
  }

  private func cost(ofOriginAt node: Int32) -> Int? {
    graph.ending(at: node).map { search.rank(of: $0.kind, $0.assumptions) * Self.costOfRank }
  }

  private func spread(in walk: Walk) {
    let (nodes, edges): ([FlowGraph.Node], EdgeLists) = (graph.nodes, graph.edges)
    var reversed = EdgeLists()
    var predecessors: [EdgeLists.List] = Array(repeating: EdgeLists.List(), count: walk.met.count)
    for node in walk.met {
      edges.forEach(in: nodes[Int(node)].successors) { successor in
        if let position = walk.position(of: successor) { reversed.append(node, to: &predecessors[position]) }
      }
    }
    var next: Int = 0
    while next < queue.count {
      let node: Int32 = queue[next]
      next += 1
      guard let position = walk.position(of: node) else { continue }
      reversed.forEach(in: predecessors[position]) { offer(wayThrough: node, to: $0) }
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
