import ShrikeIR

/// Reads origins, with the routes to them, out of an explored graph.
final class Routes: SolverPart {
  /// For each node, the one that the current walk reached it from; -1 between walks.
  private var parents: [Int32] = []
  private var insides: QuickMap<FlowGraph.Edge, [Int32]> = [:]

  /// The surest, and then nearest, origin behind a node.
  func best(from root: Int32) -> Origin? {
    guard graph.ranking.leadsToOrigin(root) else { return nil }
    var way: [Int32] = [root]
    while let last = way.last, let rest = graph.ranking.way(from: last), rest.next != last {
      way.append(way.count < Limits.routeLength ? rest.next : rest.end)
    }
    return origin(along: way)
  }

  /// Every origin behind a node.
  func all(from root: Int32) -> [Origin] {
    let ranking: Ranking = graph.ranking
    guard ranking.leadsToOrigin(root) else { return [] }
    let ways: [[Int32]] = shortestWays(from: root, through: ranking.leadsToOrigin, limit: Limits.origins) {
      graph.ending(at: $0) != nil
    }
    if ways.count >= Limits.origins { graph.analyses.cutOrigins += 1 }
    return ways.compactMap(origin(along:)).sorted { $0.value < $1.value }
  }

  private func origin(along way: [Int32]) -> Origin? {
    guard let end = way.last, let (kind, found) = graph.ending(at: end) else { return nil }
    let assumptions: Assumptions =
      guess(along: way).map { found - graph.nodes[Int(end)].state.assumptions + $0 } ?? found
    let route: [Value] = withInsides(way).reversed().compactMap { index in
      if case .value(let value) = graph.nodes[Int(index)].state.place { value } else { nil }
    }
    // Calls add no doubt, however many there are. A stored property does: it may have been set again, or in another object.
    let stores: Int = way.count {
      if case .cell(let variable, _) = graph.nodes[Int($0)].state.place { !cells.isFixed(variable) } else { false }
    }
    return Origin(
      kind: kind, route: route,
      assumptions: assumptions + (stores > Limits.sureStores && search.fidelity == .influence ? [.sharedState] : []),
      facts: graph.nodes[Int(end)].state.facts.union(
        way.contains { graph.nodes[Int($0)].isWeaklyChecked } ? .weaklyChecked : []))
  }

  /// The guess that a way makes, if its nodes are shared with ways that make others.
  private func guess(along way: [Int32]) -> Assumptions? {
    guard graph.mergesGuesses else { return nil }
    for (from, to) in zip(way, way.dropFirst()) where !graph.nodes[Int(to)].state.assumptions.isEmpty {
      return graph.otherGuesses[FlowGraph.Edge(from: from, to: to)] ?? graph.nodes[Int(to)].state.assumptions
    }
    return nil
  }

  /// The way with the steps inside the callees that it passes over, for the nearest two layers of them.
  private func withInsides(_ way: [Int32]) -> [Int32] {
    var steps: [Int32] = []
    func add(_ way: [Int32], depth: Int) {
      for position in way.indices {
        if depth < 2, position > 0, graph.nodes[Int(way[position - 1])].entersCallee,
          let (entry, exit) = graph.shortcuts[FlowGraph.Edge(from: way[position - 1], to: way[position])]
        {
          add(inside(from: entry, to: exit), depth: depth + 1)
        }
        steps.append(way[position])
      }
    }
    add(way, depth: 0)
    return steps
  }

  private func inside(from entry: Int32, to exit: Int32) -> [Int32] {
    let ends = FlowGraph.Edge(from: entry, to: exit)
    if let known = insides[ends] { return known }
    let context: Context = graph.nodes[Int(entry)].state.context
    let isInside: (Int32) -> Bool = { [graph] in graph.nodes[Int($0)].state.context == context }
    let way: [Int32] = shortestWays(from: entry, through: isInside, limit: 1) { $0 == exit }.first ?? [exit]
    insides.set(way, for: ends)
    return way
  }

  /// A shortest way to each of the nearest nodes that are sought.
  private func shortestWays(from root: Int32, through admits: (Int32) -> Bool, limit: Int, to isSought: (Int32) -> Bool)
    -> [[Int32]]
  {
    let edges: EdgeLists = graph.edges
    parents += repeatElement(-1, count: graph.nodes.count - parents.count)
    parents[Int(root)] = root
    var (queue, position, ways): ([Int32], Int, [[Int32]]) = ([root], 0, [])
    while position < queue.count, ways.count < limit {
      let node: Int32 = queue[position]
      position += 1
      if isSought(node) { ways.append(sequence(first: node) { $0 == root ? nil : self.parents[Int($0)] }.reversed()) }
      edges.forEach(in: graph.nodes[Int(node)].successors) { successor in
        guard parents[Int(successor)] < 0, admits(successor) else { return }
        parents[Int(successor)] = node
        queue.append(successor)
      }
    }
    for node in queue { parents[Int(node)] = -1 }
    return ways
  }
}
