// Searches backward from a value to its origins. A state is a place, the part of it that is sought, the facts known so
// far and a calling context. All queries of one search share one graph, so each state is visited once.
//
// A callee is explored once for each way of entering it. When that exploration reaches one of the callee's parameters,
// it records an exit, and each call that entered that way continues at its own argument (IFDS tabulation). A shared
// helper therefore never joins its callers, and recursion needs no special care. A ranking is only kept once all
// that lies behind a node is explored, so nothing is remembered from a half-explored cycle.
//
// Where a way may make only one guess, it does not matter for the rest of the way which guess that was. Such states
// share a node, and each edge that brings another guess than the node's first is noted for the routes.

import ShrikeIR

/// The graph of one search.
final class FlowGraph {
  enum Stage {
    case new
    /// It has its edges.
    case expanded
    /// All that lies behind it is explored and ranked.
    case settled
  }

  struct Node {
    let state: State
    var stage: Stage = .new
    /// Whether the value here passed a test that only looks like a guard.
    var isWeaklyChecked: Bool = false
    /// Whether any of its edges may be a shortcut.
    var entersCallee: Bool = false
    /// Its position in `endings`, if the node is an origin.
    var ending: Int32 = -1
    /// Its position in the last walk that met it.
    var lastTurn: Int32 = 0
    var successors: EdgeLists.List = EdgeLists.List()
  }

  /// A use that enters a callee.
  struct Caller {
    let node: Int32
    let call: Value
    let receiver: Value
    let assumptions: Assumptions
  }

  struct Summary {
    let function: FunctionID
    let entry: Int32
    var callers: [Caller] = []
    /// The nodes at the callee's parameters.
    var exits: [Int32] = []
  }

  struct Edge: QuickKey {
    let from: Int32
    let to: Int32

    var hashWord: UInt64 { from.hashWord.mixing(0).mixing(Int(to)) }
  }

  let analyses: Analyses
  let program: Program
  let search: Search
  /// What the search says, worked out once.
  let readsGuards: Bool
  let seeksReplies: Bool
  private let mostDoubt: Int
  var mergesGuesses: Bool { mostDoubt == 1 }
  let paths: AccessPaths = AccessPaths()
  var nodes: [Node] = []
  var edges: EdgeLists = EdgeLists()
  var endings: [(kind: Origin.Kind, assumptions: Assumptions)] = []
  var summaries: [Summary] = []
  var chains: [CallChain] = []
  /// For each edge that passes over a callee, the nodes at which its inside begins and ends.
  var shortcuts: QuickMap<Edge, (entry: Int32, exit: Int32)> = [:]
  /// The guess that an edge makes, if it is not the one in the state that it leads to.
  private(set) var otherGuesses: QuickMap<Edge, Assumptions> = [:]
  /// The node being expanded.
  var current: Int32 = -1
  private var ids: Slots = Slots()
  private var summaryIDs: QuickMap<State, Int32> = [:]
  private var chainIDs: [CallChain: Int32] = [:]
  /// The nodes inside callees that wait to be expanded.
  private var waiting: [Int32] = []
  /// How many nodes the graph may have before the present question is cut short.
  private var limit: Int = 0
  /// How many nodes were met by walks that stopped early, and so left nothing for later ones.
  private var unsettledWork: Int = 0

  private(set) var valueSteps: ValueSteps!
  private(set) var callSteps: CallSteps!
  private(set) var storageSteps: StorageSteps!
  private(set) var callbackSteps: CallbackSteps!
  private(set) var rowSteps: RowSteps!
  private(set) var ranking: Ranking!
  private var routes: Routes!

  init(_ search: Search, in analyses: Analyses) {
    (self.search, self.analyses, program) = (search, analyses, analyses.program)
    (readsGuards, seeksReplies) = (search.readsGuards, search.sourceKinds.contains(.server))
    mostDoubt = analyses.mostDoubt
    (valueSteps, callSteps, storageSteps) = (ValueSteps(self), CallSteps(self), StorageSteps(self))
    (callbackSteps, rowSteps, ranking, routes) = (CallbackSteps(self), RowSteps(self), Ranking(self), Routes(self))
  }

  /// Lets go of the parts, which hold the graph in turn.
  func dissolve() {
    (valueSteps, callSteps, storageSteps, callbackSteps, rowSteps) = (nil, nil, nil, nil, nil)
    (ranking, routes) = (nil, nil)
  }

  /// The surest, and then nearest, origin of a value. Guards are read at `use`; `key` picks a dictionary's entry.
  func origin(
    of value: Value, at use: Value? = nil, key: String? = nil, under chain: CallChain = .any, knowing facts: Facts = []
  ) -> Origin? {
    let root: Int32 = start(value, at: use ?? value, key.map(Step.key), under: chain, knowing: facts)
    var walk = Walk(from: root, in: self)
    if walk.reachSureOrigin(), !walk.isWhole, unsettledWork + walk.met.count <= Limits.earlyWalks * nodes.count {
      unsettledWork += walk.met.count
      return ranking.provisionally(after: walk) { routes.best(from: root) }
    }
    settle(&walk)
    return routes.best(from: root)
  }

  /// The best origin of any of some values.
  func origin(ofAny values: [Value], at use: Value? = nil, under chain: CallChain = .any, knowing facts: Facts = [])
    -> Origin?
  {
    values.compactMap { origin(of: $0, at: use, under: chain, knowing: facts) }.min {
      search.rank(of: $0.kind, $0.assumptions) < search.rank(of: $1.kind, $1.assumptions)
    }
  }

  /// All origins of a value, each by its shortest route, in the order of the code.
  func origins(of value: Value, key: String? = nil, under chain: CallChain = .any) -> [Origin] {
    routes.all(from: explore(value, at: value, key.map(Step.key), under: chain, knowing: []))
  }

  /// All origins of a value, with guards read at `use`.
  func everyOrigin(
    of value: Value, at use: Value, key: String? = nil, under chain: CallChain = .any, knowing facts: Facts = []
  ) -> [Origin] {
    routes.all(from: explore(value, at: use, key.map(Step.key), under: chain, knowing: facts))
  }

  /// All origins of a property of a value, such as a configuration object.
  func origins(of value: Value, property: Symbol) -> [Origin] {
    routes.all(from: explore(value, at: value, .field(property, .absent), under: .any, knowing: []))
  }

  /// Explores everything behind a value, for a caller that reads `nodes`.
  func explore(_ value: Value) { _ = explore(value, at: value, nil, under: .any, knowing: []) }

  /// Explores everything behind a value, and returns its node.
  private func explore(_ value: Value, at use: Value, _ part: Step?, under chain: CallChain, knowing facts: Facts)
    -> Int32
  {
    let root: Int32 = start(value, at: use, part, under: chain, knowing: facts)
    var walk = Walk(from: root, in: self)
    settle(&walk)
    return root
  }

  /// Begins a question, and returns the node that it is about.
  private func start(_ value: Value, at use: Value, _ part: Step?, under chain: CallChain, knowing facts: Facts)
    -> Int32
  {
    // A graph that is full still answers small questions, so one huge flow does not hide the findings beside it.
    let reserve: Int = nodes.count < 2 * Limits.searchStates ? Limits.reserveStates : Limits.reserveStates / 10
    limit = max(Limits.searchStates, nodes.count + reserve)
    let path: AccessPath = part.flatMap { paths.pushing($0, on: .whole) } ?? .whole
    return node(
      for: State(place: .value(value), path: path, context: context(for: chain), checks: checks(at: use), facts: facts))
  }

  private func settle(_ walk: inout Walk) {
    walk.finish()
    ranking.add(walk)
    for node in walk.met { nodes[Int(node)].stage = .settled }
  }

  /// Gives a node all its edges. That takes exploring the callees that it enters, since each exit adds an edge.
  func complete(_ node: Int32) {
    expand(node)
    var position: Int = 0
    while position < waiting.count {
      expand(waiting[position])
      position += 1
    }
    if position > 0 { waiting.removeAll(keepingCapacity: true) }
  }

  private func expand(_ node: Int32) {
    guard nodes[Int(node)].stage == .new else { return }
    (current, nodes[Int(node)].stage) = (node, .expanded)
    if nodes.count < limit { valueSteps.expand(nodes[Int(node)].state) } else { analyses.isIncomplete = true }
  }

  func context(for chain: CallChain) -> Context {
    if chain == .any { return .anyCaller }
    if let known = chainIDs[chain] { return .chain(known) }
    chainIDs[chain] = Int32(chains.count)
    chains.append(chain)
    return .chain(Int32(chains.count - 1))
  }

  /// The checks that hold at an instruction, if this search cares for any.
  func checks(at value: Value) -> CheckSet {
    !readsGuards ? .none : analyses.guards.checks(in: program[value].block)
  }

  /// Adds an edge from the current node.
  func go(_ state: State?) {
    guard let state, search.allowsHops(of: state), isWorthFollowing(state) else { return }
    link(current, to: node(for: state), assuming: state.assumptions)
  }

  /// Makes the current node an origin.
  func found(_ kind: Origin.Kind, _ state: State, assuming assumptions: Assumptions) {
    guard search.isSatisfied(by: state.facts) else { return }
    nodes[Int(current)].ending = Int32(endings.count)
    endings.append((kind, state.assumptions + assumptions))
  }

  /// The origin at a node.
  func ending(at node: Int32) -> (kind: Origin.Kind, assumptions: Assumptions)? {
    nodes[Int(node)].ending < 0 ? nil : endings[Int(nodes[Int(node)].ending)]
  }

  /// Enters a callee at `place`, to come back through `call`.
  func enter(_ function: FunctionID, at place: Place, _ state: State, call: Value, receiver: Value) {
    guard isWorthFollowing(state) else { return }
    var entry = State(
      place: place, path: state.path, facts: state.facts, assumptions: state.assumptions, hops: state.hops)
    let id: Int32 = summaryIDs[identity(of: entry)] ?? Int32(summaries.count)
    if id == summaries.count {
      summaryIDs.set(id, for: identity(of: entry))
      entry.context = .summary(id)
      summaries.append(Summary(function: function, entry: node(for: entry)))
    }
    let caller = Caller(node: current, call: call, receiver: receiver, assumptions: state.assumptions)
    summaries[Int(id)].callers.append(caller)
    nodes[Int(current)].entersCallee = true
    link(current, to: summaries[Int(id)].entry, assuming: state.assumptions)
    for exit in summaries[Int(id)].exits { resume(caller, from: exit, of: id) }
  }

  /// Notes that the current node is a parameter of the summary's function, and goes on in each caller.
  func leave(summary id: Int32) {
    summaries[Int(id)].exits.append(current)
    for caller in summaries[Int(id)].callers { resume(caller, from: current, of: id) }
  }

  func isWorthFollowing(_ state: State) -> Bool {
    state.assumptions.doubt + (state.facts.isDisjoint(with: search.doubtful) ? 0 : 1) <= mostDoubt
  }

  private func resume(_ caller: Caller, from exit: Int32, of id: Int32) {
    var state: State = nodes[Int(exit)].state
    guard case .value(let parameter) = state.place else { return }
    state.context = nodes[Int(caller.node)].state.context
    state.checks = nodes[Int(caller.node)].state.checks
    if mergesGuesses, !caller.assumptions.isEmpty { state.assumptions = caller.assumptions }
    callSteps.visitPassed(for: parameter, by: caller.call, receiver: caller.receiver, state) { next in
      let target: Int32 = node(for: next)
      link(caller.node, to: target, assuming: next.assumptions)
      shortcuts.set((summaries[Int(id)].entry, exit), for: Edge(from: caller.node, to: target))
    }
  }

  /// What tells a state's node from the others.
  @inline(__always)
  private func identity(of state: State) -> State {
    var identity: State = state
    if mergesGuesses, !state.assumptions.isEmpty { identity.assumptions = .anyGuess }
    return identity
  }

  private func node(for state: State) -> Int32 {
    let sought: State = identity(of: state)
    let hash: UInt64 = sought.hashWord
    if let known = ids.find(hash, where: { identity(of: nodes[$0].state) == sought }) { return Int32(known) }
    ids.insert(nodes.count, hash: hash)
    nodes.makeRoomInTable()
    nodes.append(Node(state: state))
    if case .summary = state.context { waiting.append(Int32(nodes.count - 1)) }
    return Int32(nodes.count - 1)
  }

  private func link(_ source: Int32, to target: Int32, assuming assumptions: Assumptions) {
    edges.append(target, to: &nodes[Int(source)].successors)
    if nodes[Int(target)].state.assumptions != assumptions, nodes[Int(source)].state.assumptions.isEmpty {
      otherGuesses.set(assumptions, for: Edge(from: source, to: target))
    }
  }
}
