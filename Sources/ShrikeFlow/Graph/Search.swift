import ShrikeCatalog
import ShrikeIR
import ShrikeModel

/// What a backward search follows, what stops it and what it is looking for.
package struct Search {
  /// How faithfully a value must pass through an operation to be followed.
  package enum Carriage: Int {
    /// Only the value itself, converted or put in a container.
    case identity
    /// Also text and data that hold it readably.
    case content
    /// Also anything computed from it, through calls that are out of sight too.
    case influence
  }

  /// A value that the search has reached.
  package struct Visit {
    package let value: Value
    /// Whether the search is after the whole value, and not a field of it.
    package let isWhole: Bool
    /// What has been learnt between here and the start.
    package let facts: Facts
  }

  /// What to do at a value.
  package enum Verdict {
    case proceed
    /// Go on, knowing these facts.
    case learn(Facts)
    case stop
    case found(Origin.Kind, doubts: Int = 0)
    /// Take this origin unless a surer one lies further back.
    case foundOrBetter(Origin.Kind, doubts: Int)
  }

  package var carriage: Carriage
  /// The sources that count as origins; any other source ends the search.
  package var tiers: Set<Tier> = []
  /// The sources that matter less: one is only given as the origin if no other is at least fairly sure.
  package var lesserTiers: Set<Tier> = []
  /// Any one of these facts makes a value harmless.
  package var stoppedBy: Facts = []
  /// The facts to carry along. Each one multiplies the states, so only those that the search reads are kept.
  package var remembers: Facts = []
  /// An origin only counts once one of these facts is known, if there are any.
  package var requires: Facts = []
  /// Whether numbers, flags, dates and plain enums end the search.
  package var stopsAtPlainTypes: Bool = false
  /// Whether literals, the SDK's constants and dead ends are origins.
  package var collectsLeaves: Bool = false
  /// Whether an element is also taken to come from the index that picks it.
  package var followsIndices: Bool = false
  /// How many cells, and callers that only hold the value in a field, one way may pass.
  package var mostHops: UInt8?
  /// Judges a parameter that no visible code passes.
  package var acceptsOpenParameter: (Value) -> Bool = { _ in false }
  package var judge: (Visit) -> Verdict = { _ in .proceed }

  /// Whether any check in the code could end the search.
  var readsGuards: Bool { !stoppedBy.isSubset(of: [.concealed, .extracted, .outsideAddress, .notAtStart, .rewritten]) }

  /// Orders origins, the best first.
  package func rank(of kind: Origin.Kind, doubts: Int) -> Int {
    if case .source(let tier) = kind, lesserTiers.contains(tier) { 2 * doubts + 3 } else { 2 * doubts }
  }

  func isSatisfied(by facts: Facts) -> Bool { requires.isEmpty || !requires.isDisjoint(with: facts) }

  package init(_ carriage: Carriage) {
    self.carriage = carriage
  }
}

/// Where a value comes from.
package struct Origin {
  /// The kinds of origin.
  package enum Kind: Hashable {
    case source(Tier)
    /// A field of a decodable type that the app never fills itself.
    case presumedRemote
    case openParameter
    /// Something that is named like sensitive data.
    case sensitive(Sensitivity, name: String)
    case literal(String, Instruction.Form)
    /// One of the SDK's constants, or an enum case.
    case symbol(String)
    /// What a rule's own search looks for, with words for the trace.
    case marked(String)
    case unknown
  }

  package let kind: Kind
  /// The values on the way, from the origin to where the search began.
  package let route: [Value]
  /// The number of steps that rest on a guess.
  package var doubts: Int
  /// What was learnt on the way.
  package let facts: Facts

  /// The value at which the origin was found.
  package var value: Value { route[0] }

  package var confidence: Confidence { doubts == 0 ? .high : doubts == 1 ? .medium : .low }
}

/// The calls through which the function around a value is taken to be entered.
package struct CallChain: Hashable {
  /// Any caller.
  package static let any: CallChain = CallChain(calls: [], isOpen: true)

  /// From the innermost outward.
  package let calls: [Value]
  /// Whether the search may go on to all callers of the outermost one.
  package let isOpen: Bool
}
