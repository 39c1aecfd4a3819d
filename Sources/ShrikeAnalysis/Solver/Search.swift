import ShrikeIR

/// What a backward search follows, what stops it and what it is looking for.
struct Search {
  /// How faithfully a value must pass through an operation to be followed.
  enum Fidelity: Int {
    /// Only the value itself, converted or put in a container.
    case identity
    /// Also text and data that hold it readably.
    case content
    /// Also anything computed from it, through calls that are out of sight too.
    case influence
  }

  /// A value that the search has reached.
  struct Visit {
    let value: Value
    /// Whether the search is after the whole value, and not a field of it.
    let isWhole: Bool
    /// The field that is sought, if it lies directly in the value.
    let part: Symbol?
    /// What has been learnt between here and the start.
    let facts: Facts
  }

  /// What to do at a value.
  enum Verdict {
    case proceed
    /// Go on, knowing these facts.
    case learn(Facts)
    case stop
    case found(Origin.Kind, Assumptions = [])
    /// Take this origin unless a surer one lies further back.
    case foundOrBetter(Origin.Kind, Assumptions)
  }

  var fidelity: Fidelity
  /// The sources that count as origins; any other source ends the search.
  var sourceKinds: Set<SourceKind> = []
  /// The sources that matter less: one is only given as the origin if no other is at least fairly sure.
  var lesserKinds: Set<SourceKind> = []
  /// Any one of these facts makes a value harmless.
  var stoppedBy: Facts = []
  /// The facts to carry along. Each one multiplies the states, so only those that the search reads are kept.
  var remembers: Facts = []
  /// An origin only counts once one of these facts is known, if there are any.
  var requires: Facts = []
  /// The facts that will cost a finding one more guess, so that a way which has made one already is not worth following.
  var doubtful: Facts = []
  /// Whether numbers, flags, dates and plain enums end the search.
  var stopsAtPlainTypes: Bool = false
  /// Whether literals, the SDK's constants and dead ends are origins.
  var collectsLeaves: Bool = false
  /// Whether an element is also taken to come from the index that picks it.
  var followsIndices: Bool = false
  /// How many cells, and callers that only hold the value in a field, one way may pass.
  var mostHops: UInt8?
  /// Judges a parameter that no visible code passes.
  var acceptsOpenParameter: (Value) -> Bool = { _ in false }
  var judge: (Visit) -> Verdict = { _ in .proceed }

  /// Whether any check in the code could end the search.
  var readsGuards: Bool { !stoppedBy.isSubset(of: [.concealed, .extracted, .outsideAddress, .notAtStart, .rewritten]) }

  /// Orders origins, the best first.
  func rank(of kind: Origin.Kind, _ assumptions: Assumptions) -> Int {
    guard case .source(let source) = kind, lesserKinds.contains(source) else { return 2 * assumptions.doubt }
    return 2 * assumptions.doubt + 3
  }

  func allowsHops(of state: State) -> Bool { state.hops <= mostHops ?? 0 }

  func isSatisfied(by facts: Facts) -> Bool { requires.isEmpty || !requires.isDisjoint(with: facts) }

  init(_ fidelity: Fidelity) {
    self.fidelity = fidelity
  }
}
