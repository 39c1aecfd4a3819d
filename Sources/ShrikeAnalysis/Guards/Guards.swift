// A condition establishes facts on the edges that leave it, and a block has the facts that all its edges bring. Facts
// are about SSA values and are never undone, so the edges that close a loop add nothing and one pass is exact.

import ShrikeIR

/// Works out which checks hold where.
final class Guards: AnalysisPart {
  private var sets: [Checks] = [Checks()]
  /// For each set, the values that it says anything about, and the facts that are about none.
  private var outlines: [(roots: [Value], ambient: Facts)] = [([], [])]
  private var setIDs: [Checks: CheckSet] = [Checks(): .none]
  private lazy var blockSets: Memo<Block, CheckSet> = Memo(for: program.code.blocks)

  /// The facts about no one value that hold at an instruction.
  func ambientFacts(at value: Value) -> Facts {
    outlines[Int(checks(in: program[value].block).id)].ambient
  }

  /// The property paths whose last part was compared with known hosts, on every way to an instruction.
  func domainChecks(at value: Value) -> [[String]] {
    self[checks(in: program[value].block)].facts.filter { $0.value.contains(.knownDomain) }.map(\.key.path)
  }

  subscript(set: CheckSet) -> Checks { sets[Int(set.id)] }

  /// The checks that hold throughout a block. A closure starts with those of the place that makes it.
  func checks(in block: BlockID) -> CheckSet {
    if let known = blockSets[block] { return known }
    blockSets.set(.none, for: block)
    let record: Block = program.code.blocks[block]
    let creation: Value = program[record.function].creation
    let isForward: (ID<Edge>) -> Bool = { [program] in program.code.edges[$0].source < block }
    var result: CheckSet =
      record.predecessors.first(where: isForward).map(checks(along:))
      ?? (creation.exists ? checks(in: program[creation].block) : .none)
    if record.predecessors.count > 1 {
      let incoming: [CheckSet] = [result] + record.predecessors.filter(isForward).dropFirst().map(checks(along:))
      if incoming.contains(where: { $0 != result }) { result = intern(incoming.map { self[$0] }.common ?? Checks()) }
    }
    blockSets.set(result, for: block)
    return result
  }

  /// The checks that hold when an edge is taken.
  func checks(along id: ID<Edge>) -> CheckSet {
    let edge: Edge = program.code.edges[id]
    let before: CheckSet = checks(in: edge.source)
    guard edge.kind != .always, outlines[Int(before.id)].roots.count < Limits.checkedValues else { return before }
    let outcome: Outcome = edge.kind == .succeeded ? .returns : edge.kind == .whenTrue ? .isTrue : .isFalse
    guard let added = conditions.established(by: edge.condition, outcome), !added.facts.isEmpty else { return before }
    return intern(self[before].union(added))
  }

  /// What a set of checks says about a part of a value.
  func facts(about value: Value, along path: @autoclosure () -> [Step], in set: CheckSet) -> Facts {
    let subject: Subject = subjects.subject(of: value).subject
    guard outlines[Int(set.id)].roots.contains(subject.root) else { return outlines[Int(set.id)].ambient }
    let steps: [Step] = path()
    let isPath: Bool = program[value].operation == .read && steps.isEmpty && program.name(of: value) == "path"
    return facts(about: subject.appending(steps.map(name)), in: self[set]).union(outlines[Int(set.id)].ambient)
      .union(isPath ? self[set].facts[subject.appending(["path"])] ?? [] : [])
  }

  func facts(about subject: Subject, in checks: Checks) -> Facts {
    let host: Facts = checks.facts[subject.appending(["host"])] ?? []
    let ofHost: Facts =
      host.contains(.knownDomain) ? .hostFixed : host.intersection([.weaklyChecked, .opaquelyChecked])
    return ofHost.union(checks.facts[subject] ?? [])
  }

  func name(of step: Step) -> String {
    switch step {
    case .field(let name, _): program.text(name)
    case .key(let key): key
    case .keys: "keys"
    case .payload(let name, let position, _): "\(program.text(name)).\(position)"
    case .result, .argument: "()"
    }
  }

  private func intern(_ checks: Checks) -> CheckSet {
    if let known = setIDs[checks] { return known }
    let set = CheckSet(id: Int32(sets.count))
    sets.append(checks)
    outlines.append((checks.facts.keys.map(\.root), checks.facts[.ambient] ?? []))
    setIDs[checks] = set
    return set
  }
}
