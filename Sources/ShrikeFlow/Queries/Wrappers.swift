import ShrikeIR
import ShrikeSemantics

/// Something found at a sink, with the calls through the app's own wrappers that bring it there.
package struct Supply<Evidence> {
  package let sink: Value
  /// From the call of the sink's function outward.
  package let calls: [Value]
  package let evidence: Evidence

  /// The place that supplies the value, which is where a developer has to change something.
  package var anchor: Value { calls.last ?? sink }
}

extension Flow {
  /// Looks at a sink once for each chain of callers, so that a wrapper such as `Store.set(_:key:)` is judged with the
  /// key and value of one caller together, and reported at that caller.
  ///
  /// `probe` is asked with open chains to learn whether any caller is worth following, and with closed ones to learn
  /// whether the chain so far is enough.
  package func supplies<Evidence>(at sink: Value, _ probe: (CallChain) -> Evidence?) -> [Supply<Evidence>] {
    var found: [Supply<Evidence>] = []
    var budget: Int = Limits.wrapperChains
    func follow(_ calls: [Value]) {
      guard let possible = probe(CallChain(calls: calls, isOpen: true)) else { return }
      guard !isRuledOut(sink, through: calls) else { return }
      if let evidence = probe(CallChain(calls: calls, isOpen: false)) {
        return found.append(Supply(sink: sink, calls: supplying(calls), evidence: evidence))
      }
      let function: FunctionID = program.outermostFunction(of: calls.last ?? sink)
      let callers: [Value] = program.uses(of: function).filter {
        !calls.contains($0) && (program[$0].operation != .read || program[function].kind == .getter)
      }
      if !calls.isEmpty { budget -= callers.count }
      guard !callers.isEmpty, calls.count < Limits.wrapperDepth, budget > 0 else {
        return found.append(Supply(sink: sink, calls: supplying(calls), evidence: possible))
      }
      for caller in callers { follow(calls + [caller]) }
    }
    follow([])
    return found
  }

  /// The calls without the outermost ones that pass nothing but `self`: there is nothing to change at those.
  private func supplying(_ calls: [Value]) -> [Value] {
    calls.reversed().drop { call in
      program[call].operands.isEmpty && program.receiver(of: call).map { program[$0].flags.contains(.isSelf) } == true
    }.reversed()
  }

  /// The chain for calls that are known to have been made, from the innermost outward.
  package func chain(through calls: [Value]) -> CallChain { CallChain(calls: calls, isOpen: true) }
}
