import ShrikeIR

/// Relates text fields to their settings and to what is bound to them.
final class TextFields: AnalysisPart {
  /// The fields that a store applies to: its receiver, what helpers are called on, and the property that it is made for.
  func fields(setBy store: Value) -> [Value] {
    guard let field = program[store].base.ifExists.map(defUse.object) else { return [] }
    let function: FunctionID = program.outermostFunction(of: store)
    let uses: [Value] = program[function].variable.ifExists.map(callGraph.accesses) ?? callGraph.uses(of: function)
    // In `[first, second].forEach { … }`, the closure's parameter is each of them.
    let loop: Value? =
      program[field].operation == .parameter
      ? program[program.function(of: field)].creation.ifExists.flatMap { program.users(of: $0).first } : nil
    let listed: [Value] = slices.slice(of: loop.flatMap(apis.receiver) ?? field).filter {
      program[$0].operation == .read || program[$0].operation == .bind
    }
    return [field] + listed + uses
      + (program[field].operation == .selfParameter ? uses.compactMap(apis.receiver) : [])
  }

  /// Follows a binding up through the views that pass it on, to one whose name passes a test.
  func bindings(named isSought: @escaping (Sensitivity?) -> Bool, as title: String) -> FlowGraph {
    var search = Search(.identity)
    search.judge = { [unowned analyses, program] visit in
      guard program.isBinding(program.definition(of: visit.value)) else { return .stop }
      return isSought(analyses.secretNames.sensitivity(ofName: program[visit.value].name))
        ? .found(.marked(title)) : .proceed
    }
    return analyses.graph(search)
  }
}
