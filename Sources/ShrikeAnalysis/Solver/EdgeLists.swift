import ShrikeIR

/// The linked lists of a graph's edges, in one array. That spares two allocations for each node.
struct EdgeLists {
  /// The two ends of one list.
  struct List {
    fileprivate var first: Int32 = -1
    fileprivate var last: Int32 = -1

    var isEmpty: Bool { first < 0 }
  }

  /// The nodes of one list, in the order in which they were added.
  struct Nodes: Sequence, IteratorProtocol {
    fileprivate let links: [Link]
    fileprivate var position: Int32

    mutating func next() -> Int32? {
      guard position >= 0 else { return nil }
      let link: Link = links[Int(position)]
      position = link.next
      return link.node
    }
  }

  fileprivate struct Link {
    let node: Int32
    var next: Int32 = -1
  }

  private var links: [Link] = []

  subscript(list: List) -> Nodes { Nodes(links: links, position: list.first) }

  mutating func append(_ node: Int32, to list: inout List) {
    let position = Int32(links.count)
    links.makeRoomInTable()
    links.append(Link(node: node))
    if list.isEmpty { list.first = position } else { links[Int(list.last)].next = position }
    list.last = position
  }
}
