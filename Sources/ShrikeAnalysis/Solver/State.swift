import ShrikeIR

/// Where a state stands.
enum Place: Hashable {
  case value(Value)
  /// Everything that is ever stored in a variable: in any object, or in the one that the constant `holder` holds.
  case cell(VariableID, holder: VariableID = .absent)
  /// What a function returns or, with a name, what it leaves in `self` or an `inout` parameter.
  case output(FunctionID, Symbol)
  /// What the calls of a shared dispatch pass for a parameter. One implementation's parameter stands for all.
  case passed(Value, dispatch: Int32)
}

/// Where a search goes on when it reaches a parameter.
enum Context: Hashable {
  case anyCaller
  /// Back to the calls that entered this summary.
  case summary(Int32)
  /// To the next call of this chain.
  case chain(Int32)
}

/// A point of a search.
struct State: QuickKey {
  // In the order that packs them most tightly.
  var facts: Facts
  var assumptions: Assumptions
  var path: AccessPath
  var checks: CheckSet
  var context: Context
  /// The cells and unrelated callers passed so far, counted only for searches that bound them.
  var hops: UInt8
  var place: Place

  init(
    place: Place, path: AccessPath = .whole, context: Context = .anyCaller, checks: CheckSet = .none, facts: Facts = [],
    assumptions: Assumptions = [], hops: UInt8 = 0
  ) {
    (self.place, self.path, self.context, self.checks) = (place, path, context, checks)
    (self.facts, self.assumptions, self.hops) = (facts, assumptions, hops)
  }

  var hashWord: UInt64 {
    let (site, caller): (Int, Int)
    switch place {
    case .value(let value): site = value.index
    case .cell(let variable, _): site = -variable.index
    case .passed(let parameter, _): site = parameter.index << 16
    case .output(let function, _): site = function.index << 32
    }
    switch context {
    case .anyCaller: caller = -1
    case .summary(let id): caller = Int(id)
    case .chain(let id): caller = Int(id) << 32
    }
    let known: UInt64 = facts.rawValue ^ (assumptions.bits &* 0x9E37_79B9_7F4A_7C15) ^ UInt64(hops) << 60
    // A search mostly steps to a value nearby, which `Slots` then keeps nearby too.
    let group: UInt64 = known.mixing(0).mixing(site >> 3).mixing(caller).mixing(Int(path.id) << 32 | Int(checks.id))
    return (group ^ group >> 32) << 3 | UInt64(site & 7)
  }

  func at(_ value: Value, _ path: AccessPath? = nil) -> State {
    var next: State = self
    next.place = .value(value)
    next.path = path ?? self.path
    return next
  }

  /// The state at a place in any function, where the context and the checks so far no longer apply.
  func leaping(to place: Place, counted: Bool) -> State {
    State(place: place, path: path, facts: facts, assumptions: assumptions, hops: hops + (counted ? 1 : 0))
  }

  /// The state after one more guess, if `condition` holds.
  func assuming(_ assumption: Assumption, if condition: Bool = true) -> State {
    var next: State = self
    next.assumptions.insert(assumptions.contains(assumption) ? .repeatedGuess : assumption, if: condition)
    return next
  }
}
