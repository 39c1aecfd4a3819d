import ShrikeIR

/// Reads origins, with the routes to them, out of an explored graph.
final class Routes: SolverPart {
  private typealias Parents = QuickMap<Int32, Int32>

  private var insides: QuickMap<FlowGraph.Shortcut, [Int32]> = [:]

  /// The surest, and then nearest, origin behind a node.
  func best(from root: Int32) -> Origin? {
    guard graph.nodes[Int(root)].cost < .max else { return nil }
    var way: [Int32] = [root]
    while let last = way.last, graph.nodes[Int(last)].next != last {
      way.append(way.count < Limits.routeLength ? graph.nodes[Int(last)].next : graph.nodes[Int(last)].end)
    }
    return origin(along: way)
  }

  /// Every origin behind a node.
  func all(from root: Int32) -> [Origin] {
    guard graph.nodes[Int(root)].cost < .max else { return [] }
    var ends: [Int32] = []
    let leadsToOrigin: (Int32) -> Bool = { [self] in graph.nodes[Int($0)].cost < .max }
    let parents: Parents = breadthFirst(from: root, through: leadsToOrigin) { index in
      if graph.ending(at: index) != nil { ends.append(index) }
      return ends.count >= Limits.origins
    }
    if ends.count >= Limits.origins { graph.analyses.cutOrigins += 1 }
    return ends.compactMap { origin(along: way(to: $0, parents: parents)) }.sorted { $0.value < $1.value }
  }

  private func origin(along way: [Int32]) -> Origin? {
    guard let end = way.last, let (kind, assumptions) = graph.ending(at: end) else { return nil }
    let route: [Value] = withInsides(way, depth: 0).reversed().compactMap { index in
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

  /// The way with the steps inside the callees that it passes over, for the nearest two layers of them.
  private func withInsides(_ way: [Int32], depth: Int) -> [Int32] {
    guard depth < 2 else { return way }
    return way.prefix(1)
      + zip(way, way.dropFirst()).flatMap { from, to -> [Int32] in
        guard let (entry, exit) = graph.shortcuts[FlowGraph.Shortcut(from: from, to: to)] else { return [to] }
        return withInsides(inside(from: entry, to: exit), depth: depth + 1) + [to]
      }
  }

  private func inside(from entry: Int32, to exit: Int32) -> [Int32] {
    let ends = FlowGraph.Shortcut(from: entry, to: exit)
    if let known = insides[ends] { return known }
    let context: Context = graph.nodes[Int(entry)].state.context
    let isInside: (Int32) -> Bool = { [graph] in graph.nodes[Int($0)].state.context == context }
    let way: [Int32] = way(to: exit, parents: breadthFirst(from: entry, through: isInside) { $0 == exit })
    insides.set(way, for: ends)
    return way
  }

  /// Visits nodes until `isDone`, and returns the parent of each that was reached.
  private func breadthFirst(from root: Int32, through admits: (Int32) -> Bool, isDone: (Int32) -> Bool) -> Parents {
    var parents: Parents = [root: root]
    var queue: [Int32] = [root]
    var position: Int = 0
    while position < queue.count, !isDone(queue[position]) {
      let index: Int32 = queue[position]
      position += 1
      for successor in graph.edges[graph.nodes[Int(index)].successors]
      where admits(successor) && !parents.contains(successor) {
        parents.set(index, for: successor)
        queue.append(successor)
      }
    }
    return parents
  }

  private func way(to end: Int32, parents: Parents) -> [Int32] {
    sequence(first: end) { parents[$0] == $0 ? nil : parents[$0] }.reversed()
  }
}
