import ShrikeIR
import ShrikeModel

/// The analyses of one product that several rules share. Each is made when it is first needed.
final class Analyses {
  let program: Program
  /// The most doubt that a path may gather before the solver drops it.
  let mostDoubt: Int
  var seeksLowConfidence: Bool { mostDoubt > 1 }
  /// Whether a search reached ``Limits/searchStates``.
  var isIncomplete: Bool = false
  /// How often a value had more origins than ``Limits/origins``.
  var cutOrigins: Int = 0
  /// How often a search gave up an access path that was deeper than ``Limits/pathDepth``.
  var truncatedPaths: Int = 0
  /// Whether searches go past checks and cleaning, to learn if one of those is what stops them.
  var ignoresDefences: Bool = false
  private var graphs: [FlowGraph] = []

  // Guards.
  private(set) lazy var guards: Guards! = Guards(self)
  private(set) lazy var conditions: Conditions! = Conditions(self)
  private(set) lazy var stringTests: StringTests! = StringTests(self)
  private(set) lazy var characterTests: CharacterTests! = CharacterTests(self)
  private(set) lazy var subjects: Subjects! = Subjects(self)
  private(set) lazy var placement: Placement! = Placement(self)

  // Queries.
  private(set) lazy var cells: Cells! = Cells(self)
  private(set) lazy var uses: Uses! = Uses(self)
  private(set) lazy var constants: Constants! = Constants(self)
  private(set) lazy var control: ControlFlow! = ControlFlow(self)
  private(set) lazy var feasibility: Feasibility! = Feasibility(self)
  private(set) lazy var slices: Slices! = Slices(self)
  private(set) lazy var reach: Reach! = Reach(self)
  private(set) lazy var sinks: Sinks! = Sinks(self)
  private(set) lazy var sources: Sources! = Sources(self)
  private(set) lazy var traces: Traces! = Traces(self)
  private(set) lazy var wrappers: Wrappers! = Wrappers(self)
  private(set) lazy var sites: Sites! = Sites(self)

  // The model.
  private(set) lazy var liveness: Liveness! = Liveness(self)
  private(set) lazy var dataClasses: DataClasses! = DataClasses(self)
  private(set) lazy var secretNames: SecretNames! = SecretNames(self)
  private(set) lazy var secretObjects: SecretObjects! = SecretObjects(self)
  private(set) lazy var secretUses: SecretUses! = SecretUses(self)
  private(set) lazy var evidence: Evidence! = Evidence(self)
  private(set) lazy var counterEvidence: CounterEvidence! = CounterEvidence(self)
  private(set) lazy var destinations: Destinations! = Destinations(self)
  private(set) lazy var logs: Logs! = Logs(self)
  private(set) lazy var databases: Databases! = Databases(self)
  private(set) lazy var actions: Actions! = Actions(self)
  private(set) lazy var jwts: JWTDecodings! = JWTDecodings(self)
  private(set) lazy var screens: Screens! = Screens(self)
  private(set) lazy var protection: DataProtection! = DataProtection(self)

  /// Paths that could only give findings below `confidence` are not explored.
  init(_ program: Program, confidence: Confidence) {
    self.program = program
    mostDoubt = confidence == .low ? 2 : 1
  }

  /// Breaks the cycles between the parts and their owners, so that all are freed. Each part above must be named here.
  func dissolve() {
    for graph in graphs { graph.dissolve() }
    graphs = []
    (guards, conditions, stringTests, characterTests, subjects) = (nil, nil, nil, nil, nil)
    (placement, cells, constants, control, feasibility) = (nil, nil, nil, nil, nil)
    (slices, reach, sinks, sources, traces) = (nil, nil, nil, nil, nil)
    (wrappers, sites, liveness, dataClasses, secretNames) = (nil, nil, nil, nil, nil)
    (secretObjects, secretUses, evidence, counterEvidence, destinations) = (nil, nil, nil, nil, nil)
    (logs, databases, actions, jwts, screens) = (nil, nil, nil, nil, nil)
    (protection, uses) = (nil, nil)
  }

  /// A new graph for a search. Its queries share their work, so make one and ask it about every sink.
  func graph(_ given: Search) -> FlowGraph {
    var search: Search = given
    if ignoresDefences { search.stoppedBy.formIntersection([.extracted, .outsideAddress, .notAtStart, .rewritten]) }
    let graph = FlowGraph(search, in: self)
    graphs.append(graph)
    return graph
  }

  /// The functions that any search went into.
  func visitedFunctions() -> Set<FunctionID> {
    var visited: Set<FunctionID> = []
    for node in graphs.lazy.flatMap(\.nodes) {
      if case .value(let value) = node.state.place { visited.insert(program.function(of: value)) }
    }
    return visited
  }
}
