/// Every bound on the analysis. They are structural, so that a result never depends on the machine or the clock.
enum Limits {
  /// Aliases followed for one written type or flag; more means a cycle.
  static let aliasDepth: Int = 8
  /// Supertypes kept for one type.
  static let supertypes: Int = 128
  /// Levels of generic arguments that an inferred type keeps.
  static let typeDepth: Int = 4
  /// Declarations of one name in one scope that a use is resolved among.
  static let overloads: Int = 128
  /// Steps taken to find out which class or struct a protocol-typed value really is.
  static let concreteTypeDepth: Int = 6
  /// Stores or callers looked at in each of those steps.
  static let concreteTypeFanIn: Int = 8
  /// Bytes of constant text kept for one value.
  static let constantTextLength: Int = 4096
  /// Implementations that a call is followed into; 97% of real protocols have no more.
  static let dispatchTargets: Int = 8
  /// Implementations that the solver still follows, on the assumption that any of them may be the one.
  static let implementations: Int = 128
  /// Files that still count as an excerpt, whose callers may have been left out.
  static let excerptFiles: Int = 8
  /// Fields and keys that a search remembers to be inside of.
  static let pathDepth: Int = 4
  /// Different paths in one search. Beyond that, as beyond their depth, a value is followed whole.
  static let paths: Int = 3000
  /// States kept of one way to an origin, besides the origin itself.
  static let routeLength: Int = 256
  /// Stored properties that outside data passes before that counts as a guess.
  static let sureStores: Int = 1
  /// Functions that outside data passes before a guess on the way counts twice. Most such paths in real apps are false.
  static let guessedFunctions: Int = 11
  /// Layers of the app's own wrappers around a sink that are looked through.
  static let wrapperDepth: Int = 8
  /// Chains of callers that are looked at for one sink, beyond its direct callers.
  static let wrapperChains: Int = 20_000
  /// Stores and constructions that may fill one property before it counts as shared by unrelated objects.
  static let crowdedCell: Int = 3
  /// Properties and unrelated callers that a secret is followed through. Real code names a secret again long before.
  static let secretHops: UInt8 = 2
  /// Origins collected for one value. Reaching it is reported, unless each caller is then looked at alone.
  static let origins: Int = 1024
  /// Instructions looked back over for a store to the property that is read.
  static let precedingStoreDistance: Int = 400
  /// Unions followed to learn which characters a set holds.
  static let characterSetDepth: Int = 4
  /// Types looked into for a sensitive field of one object.
  static let nestedTypes: Int = 32
  /// Instructions in the slice that says what a value is made from.
  static let slice: Int = 120
  /// The nearest of those, which say what the value itself is.
  static let nearSlice: Int = 12
  /// Calls followed forward from a link handler or life-cycle hook.
  static let callDepth: Int = 8
  /// Calls followed from a function to what it does itself, through its own helpers.
  static let nearCalls: Int = 3
  /// Steps shown in one trace; a longer one keeps both ends.
  static let traceSteps: Int = 24
  /// Calls with different constants for which a function is walked again.
  static let walksPerFunction: Int = 8
  /// Checked values remembered at one place in the code.
  static let checkedValues: Int = 64
  /// States that one search may hold. Reaching it leaves the scan incomplete, and is reported.
  static let searchStates: Int = 1_500_000
  /// States that each later question to a full search may add; a tenth of that once the search has doubled.
  static let reserveStates: Int = 2000
  /// Times over that questions which stop early may walk a graph. Many sinks may share one way, and later ones settle it.
  static let earlyWalks: Int = 2
}
