import ShrikeIR
import ShrikeSemantics

extension Flow {
  /// The instructions near a value that go into making it, nearest first.
  ///
  /// This is a bounded slice that follows every input, with no regard to fields, guards or callers' contexts. It suits
  /// questions such as "is the bundle or the caches folder mentioned", and never shows that data flows.
  package func ingredients(of value: Value) -> [Value] {
    var found: [Value] = [value]
    var seen: Set<Value> = [value]
    var next: Int = 0
    while next < found.count, found.count < Limits.ingredients {
      found += inputs(of: found[next]).filter { $0.exists && seen.insert($0).inserted }
      next += 1
    }
    return found
  }

  /// The names and literal texts among a value's ingredients.
  package func mentions(in value: Value) -> [String] {
    ingredients(of: value).map(program.name).filter { !$0.isEmpty }
  }

  /// Whether two values are the same object or content, as far as one function or type shows.
  package func isSame(_ first: Value, as second: Value) -> Bool {
    let (one, other): (Value, Value) = (object(of: first), object(of: second))
    if guards.subject(of: one).subject == guards.subject(of: other).subject { return true }
    guard program[one].operation == .read, program[other].operation == .read else { return false }
    return !program.resolve(one).variables.isEmpty && program.resolve(one).variables == program.resolve(other).variables
  }

  /// The value that an object was first seen as, before stores and calls gave it new versions.
  package func object(of value: Value) -> Value {
    var current: Value = program.definition(of: value)
    while true {
      let instruction: Instruction = program[current]
      let earlier: Value? =
        instruction.operation == .phi
        ? program.arguments(of: current).first(where: \.exists) : instruction.base.ifExists
      guard [.write, .subscriptWrite, .update, .phi].contains(instruction.operation), let earlier, earlier < current
      else { return current }
      current = program.definition(of: earlier)
    }
  }

  private func inputs(of value: Value) -> [Value] {
    let instruction: Instruction = program[value]
    switch instruction.operation {
    case .closure:
      return program.results(of: instruction.function)
    case .parameter:
      let function: FunctionID = program.function(of: value)
      let calls: [Value] = program.uses(of: function).filter { program[$0].operation == .call }
      return calls.count > Limits.dispatchTargets
        ? [] : calls.flatMap { program.arguments(at: $0, for: Int(instruction.index), of: function) }
    case .read, .call, .subscriptRead:
      let base: [Value] =
        instruction.form == .bare || instruction.base.exists && program[instruction.base].flags.contains(.isSelf)
        ? [] : [instruction.base]
      let stored: [Value] = program.targets(of: value).variables.prefix(2).flatMap { variable -> [Value] in
        let writes: [Value] = program.accesses(of: variable).filter { program[$0].operation == .write }
        return (program[variable].initialValue.ifExists.map(program.results) ?? [])
          + writes.prefix(Limits.dispatchTargets).flatMap(program.arguments)
      }
      return base + program.arguments(of: value) + stored + guards.bodies(of: value).prefix(2).flatMap(program.results)
    default:
      return [instruction.base] + program.arguments(of: value)
    }
  }
}
