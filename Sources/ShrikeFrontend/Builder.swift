// Builds SSA form in one pass. Swift's control flow is structured, so it is enough to carry the current value of each
// local along every edge and to add a phi where edges that disagree meet. A loop's header gets a phi for each `var`
// before its body is known, and those that stay unchanged become plain copies afterwards.

internal import ShrikeIR

/// A way out of the current block that has not been joined yet, with the locals' values along it.
struct Branch {
  let edge: Edge
  let values: [Value]
}

/// Emits instructions and blocks, and keeps track of local variables.
final class Builder {
  /// A name in scope. Its current value stands at the same position in `values`.
  struct Local {
    let name: Symbol
    let isMutable: Bool
  }

  /// A loop's first block, whose last edges are not known until the body has been lowered.
  struct LoopHeader {
    let block: BlockID
    let entry: Branch?
    let phis: [(slot: Int, phi: Value)]
  }

  var code: Code = Code()
  var function: FunctionID = .absent
  var block: BlockID = .absent
  var isReachable: Bool = true
  var statement: TextRange = TextRange()
  var locals: [Local] = []
  var values: [Value] = []
  private var scopeStart: Int = 0
  private(set) var symbols: TextTable = TextTable()

  /// The symbol for `text`, which is added on first use.
  func symbol(_ text: String) -> Symbol {
    symbols.add(text)
  }

  /// The text of a symbol, or an empty string if it is absent.
  func text(_ symbol: Symbol) -> String {
    symbol.exists ? symbols.strings[symbol] : ""
  }

  /// Adds an instruction to the current block and statement.
  @discardableResult
  func emit(_ instruction: Instruction, _ operands: [Operand] = [], flags: Instruction.Flags = []) -> Value {
    var instruction: Instruction = instruction
    instruction.flags.formUnion(flags)
    instruction.block = block
    instruction.statement = statement
    if !operands.isEmpty { instruction.operands = code.operands.add(all: operands) }
    return code.instructions.add(instruction)
  }

  // MARK: Locals

  /// Runs `body` in a scope of its own.
  func scoped(_ body: () -> Void) {
    let outer: Int = scopeStart
    scopeStart = locals.count
    body()
    locals.removeLast(locals.count - scopeStart)
    values.removeLast(values.count - scopeStart)
    scopeStart = outer
  }

  /// Brings a name into scope. The same name in the same scope shares a slot, so that the arms of an `#if` and the
  /// patterns of one `case` meet in a phi.
  @discardableResult
  func declare(_ name: Symbol, as value: Value, isMutable: Bool = false) -> Int {
    if name.exists, let slot = locals[scopeStart...].lastIndex(where: { $0.name == name }) {
      locals[slot] = Local(name: name, isMutable: isMutable || locals[slot].isMutable)
      values[slot] = value
      return slot
    }
    locals.append(Local(name: name, isMutable: isMutable))
    values.append(value)
    return locals.count - 1
  }

  /// The slot of the innermost local called `name` that has a value on this path.
  func slot(of name: Symbol) -> Int? {
    var slot: Int = locals.count - 1
    while slot >= 0, locals[slot].name != name || !values[slot].exists { slot -= 1 }
    return slot >= 0 ? slot : nil
  }

  // MARK: Control flow

  /// The way out of the current block, or none if it cannot be reached.
  func branch(_ kind: Edge.Kind = .always, on condition: Value = .absent) -> [Branch] {
    isReachable ? [Branch(edge: Edge(from: block, kind, condition: condition), values: values)] : []
  }

  /// Starts a block that `branches` lead to.
  func join(_ branches: [Branch]) {
    startBlock(branches.map(\.edge))
    isReachable = !branches.isEmpty
    guard isReachable else { return }
    for slot in locals.indices {
      func incoming(_ branch: Branch) -> Value { slot < branch.values.count ? branch.values[slot] : .absent }
      let first: Value = incoming(branches[0])
      if branches.allSatisfy({ incoming($0) == first }) {
        values[slot] = first
      } else {
        let known: Value = branches.lazy.map(incoming).first(where: \.exists) ?? first
        values[slot] = emit(phi(like: known), branches.map { Operand(incoming($0)) })
      }
    }
  }

  /// Continues where `condition` holds, and returns the way taken where it does not.
  func require(_ condition: Value) -> [Branch] {
    let failure: [Branch] = branch(.whenFalse, on: condition)
    join(branch(.whenTrue, on: condition))
    return failure
  }

  /// Starts a block with the given edges, and leaves the locals as they are.
  func startBlock(_ edges: [Edge]) {
    block = code.blocks.add(Block(function: function, predecessors: code.edges.add(all: edges)))
  }

  /// Starts a loop's first block.
  func openLoop() -> LoopHeader {
    let entry: Branch? = branch().first
    startBlock([])
    var phis: [(slot: Int, phi: Value)] = []
    for slot in locals.indices where locals[slot].isMutable && values[slot].exists && entry != nil {
      values[slot] = emit(phi(like: values[slot]))
      phis.append((slot, values[slot]))
    }
    return LoopHeader(block: block, entry: entry, phis: phis)
  }

  /// Leads `repeats` back to the loop's first block.
  func closeLoop(_ header: LoopHeader, repeats: [Branch]) {
    guard let entry = header.entry else { return }
    let branches: [Branch] = [entry] + repeats
    code.blocks[header.block].predecessors = code.edges.add(all: branches.map(\.edge))
    for (slot, phi) in header.phis {
      if repeats.allSatisfy({ $0.values[slot] == phi }) {
        code.instructions[phi].operation = .bind
        code.instructions[phi].base = entry.values[slot]
      } else {
        code.instructions[phi].operands = code.operands.add(all: branches.map { Operand($0.values[slot]) })
      }
    }
  }

  private func phi(like value: Value) -> Instruction {
    var phi: Instruction = Instruction(.phi, at: code.instructions[value].range)
    phi.flags = code.instructions[value].flags.intersection(.isSelf)
    return phi
  }
}
