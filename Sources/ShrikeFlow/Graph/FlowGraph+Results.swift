import ShrikeCatalog
import ShrikeIR
import ShrikeSemantics

extension FlowGraph {
  /// The surest, and then nearest, origin of a value. `use` is where its guards are read; `key` picks a dictionary's entry.
  package func origin(
    of value: Value, at use: Value? = nil, key: String? = nil, under chain: CallChain = .any, knowing facts: Facts = []
  ) -> Origin? {
    var way: [Int32] = [explore(value, at: use ?? value, key.map(Step.key), under: chain, knowing: facts)]
    guard nodes[Int(way[0])].cost < .max else { return nil }
    while let last = way.last, nodes[Int(last)].next != last {
      way.append(way.count < Limits.routeLength ? nodes[Int(last)].next : nodes[Int(last)].end)
    }
    return origin(along: way)
  }

  /// All origins of a value, each by its shortest way, in the order of the code.
  package func origins(of value: Value, key: String? = nil, under chain: CallChain = .any) -> [Origin] {
    origins(from: explore(value, at: value, key.map(Step.key), under: chain, knowing: []))
  }

  /// All origins of a property of a value, such as a configuration object.
  package func origins(of value: Value, property: String) -> [Origin] {
    origins(from: explore(value, at: value, .field(program.symbol(property), .absent), under: .any, knowing: []))
  }

  private func origins(from root: Int32) -> [Origin] {
    var ends: [Int32] = []
    let leadsToOrigin: (Int32) -> Bool = { [self] in nodes[Int($0)].cost < .max }
    let parents: [Int32: Int32] = breadthFirst(from: root, through: leadsToOrigin) { index in
      if ending(at: index) != nil { ends.append(index) }
      return ends.count >= Limits.origins
    }
    return ends.compactMap { origin(along: way(to: $0, parents: parents)) }.sorted { $0.value < $1.value }
  }

  private func origin(along way: [Int32]) -> Origin? {
    guard let end = way.last, let (kind, doubts) = ending(at: end) else { return nil }
    let route: [Value] = withInsides(way, depth: 0).reversed().compactMap { index in
      if case .value(let value) = nodes[Int(index)].state.place { value } else { nil }
    }
    let isLong: Bool = search.carriage != .identity && flow.functionCount(on: route) > Limits.sureFunctions
    return Origin(
      kind: kind, route: route, doubts: doubts + (isLong ? 1 : 0),
      facts: nodes[Int(end)].state.facts.union(way.contains { nodes[Int($0)].isWeaklyChecked } ? .weaklyChecked : []))
  }

  /// The way with the steps inside the callees that it passes over, for the nearest two layers of them.
  private func withInsides(_ way: [Int32], depth: Int) -> [Int32] {
    guard depth < 2 else { return way }
    return way.prefix(1)
      + zip(way, way.dropFirst()).flatMap { from, to -> [Int32] in
        guard let (entry, exit) = shortcuts[Shortcut(from: from, to: to)] else { return [to] }
        let context: Context = nodes[Int(entry)].state.context
        let parents: [Int32: Int32] = breadthFirst(from: entry, through: { nodes[Int($0)].state.context == context }) {
          $0 == exit
        }
        return withInsides(self.way(to: exit, parents: parents), depth: depth + 1) + [to]
      }
  }

  /// Visits nodes until `isDone`, and returns the parent of each that was reached.
  private func breadthFirst(from root: Int32, through admits: (Int32) -> Bool, isDone: (Int32) -> Bool) -> [Int32:
    Int32]
  {
    var parents: [Int32: Int32] = [root: root]
    var queue: ArraySlice<Int32> = [root]
    while let index = queue.popFirst(), !isDone(index) {
      for successor in edges[nodes[Int(index)].successors] where admits(successor) && parents[successor] == nil {
        parents[successor] = index
        queue.append(successor)
      }
    }
    return parents
  }

  private func way(to end: Int32, parents: [Int32: Int32]) -> [Int32] {
    sequence(first: end) { parents[$0] == $0 ? nil : parents[$0] }.reversed()
  }
}
