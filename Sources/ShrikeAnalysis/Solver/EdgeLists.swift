import ShrikeIR

/// The linked lists of a graph's edges, in one array. That spares two allocations for each node.
struct EdgeLists {
  /// The two ends of one list.
  struct List {
    fileprivate var first: Int32 = -1
    fileprivate var last: Int32 = -1

    var isEmpty: Bool { first < 0 }
  }

  private struct Link {
    let node: Int32
    var next: Int32 = -1
  }

  private var links: [Link] = []

  /// Visits the nodes of a list, in the order in which they were added.
  @inline(__always)
  func forEach(in list: List, _ visit: (Int32) -> Void) {
    var position: Int32 = list.first
    while position >= 0 {
      visit(links[Int(position)].node)
      position = links[Int(position)].next
    }
  }

  @inline(__always)
  mutating func append(_ node: Int32, to list: inout List) {
    let position = Int32(links.count)
    links.makeRoomInTable()
    links.append(Link(node: node))
    if list.isEmpty { list.first = position } else { links[Int(list.last)].next = position }
    list.last = position
  }
}
