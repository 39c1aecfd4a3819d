import ShrikeIR

/// Collects the code near a value that goes into making it.
final class Slices: AnalysisPart {
  /// The instructions near a value that go into making it, nearest first.
  ///
  /// This is a bounded slice that follows every input, with no regard to fields, guards or callers' contexts. It suits
  /// questions such as "is the bundle or the caches folder mentioned", and never shows that data flows.
  func slice(of value: Value) -> [Value] {
    var found: [Value] = [value]
    var seen: Set<Value> = [value]
    var next: Int = 0
    while next < found.count, found.count < Limits.slice {
      found += inputs(of: found[next]).filter { $0.exists && seen.insert($0).inserted }
      next += 1
    }
    return found
  }

  /// The names and literal texts in a value's slice.
  func names(in value: Value) -> [String] {
    slice(of: value).map(program.name).filter { !$0.isEmpty }
  }

  /// Whether a value is made from a file in the app's own bundle.
  func isFromBundle(_ value: Value) -> Bool {
    slice(of: value).contains { part in
      PlatformNames.bundlePlaces.contains(program.name(of: part)) && program[part].form == .member
        && inference.type(of: program[part].base).externalName == "Bundle"
        || program.operands(of: part).first.map { program.text($0.label) } == "forResource"
        || program.name(of: part) == "pathForResource"
    }
  }

  /// Whether two values are the same object or content, as far as one function or type shows.
  func isSame(_ first: Value, as second: Value) -> Bool {
    let (one, other): (Value, Value) = (defUse.object(of: first), defUse.object(of: second))
    if subjects.subject(of: one).subject == subjects.subject(of: other).subject { return true }
    guard program[one].operation == .read, program[other].operation == .read else { return false }
    return !resolver.resolve(one).variables.isEmpty
      && resolver.resolve(one).variables == resolver.resolve(other).variables
  }

  private func inputs(of value: Value) -> [Value] {
    let instruction: Instruction = program[value]
    switch instruction.operation {
    case .closure:
      return program.results(of: instruction.function)
    case .parameter:
      let function: FunctionID = program.function(of: value)
      let calls: [Value] = callGraph.uses(of: function).filter { program[$0].operation == .call }
      return calls.count > Limits.dispatchTargets
        ? [] : calls.flatMap { signatures.arguments(at: $0, for: Int(instruction.index), of: function) }
    case .read, .call, .subscriptRead:
      let base: [Value] =
        instruction.form == .bare || instruction.base.exists && program[instruction.base].flags.contains(.isSelf)
        ? [] : [instruction.base]
      let stored: [Value] = callGraph.targets(of: value).variables.prefix(2).flatMap { variable -> [Value] in
        let writes: [Value] = callGraph.changes(of: variable).filter {
          program[$0].operation == .write && !(cells.isFixed(variable) && program[$0].flags.contains(.writesBack))
        }
        return (program[variable].initialValue.ifExists.map(program.results) ?? [])
          + writes.prefix(Limits.dispatchTargets).flatMap(program.arguments)
      }
      return base + program.arguments(of: value) + stored
        + callGraph.bodies(of: value).prefix(2).flatMap(program.results)
    default:
      return [instruction.base] + program.arguments(of: value)
    }
  }
}
