extension FileIR {
  /// Describes each broken invariant. The later phases rely on these to stay in bounds and to terminate.
  package func verify() -> [String] {
    var bounds: BoundsCheck = BoundsCheck(sizes: TableSizes(of: code), symbolCount: code.strings.ids.length)
    bounds.check(code.instructions)
    bounds.check(code.operands)
    bounds.check(code.blocks)
    bounds.check(code.edges)
    bounds.check(code.functions)
    bounds.check(code.parameters)
    bounds.check(code.variables)
    bounds.check(code.declarations)
    bounds.check(code.types)
    bounds.check(code.typeArguments)
    guard bounds.holds else { return ["a reference lies outside its table"] }
    return code.instructions.ids.compactMap { value in fault(in: value).map { "%\(value.raw) \($0)" } }
      + declarationFaults()
  }

  private func fault(in value: Value) -> String? {
    let instruction: Instruction = code.instructions[value]
    guard instruction.block.exists else { return "is in no block" }
    guard instruction.base < value else { return "uses a later base" }
    let count: Int = instruction.operands.count
    switch instruction.operation {
    case .phi:
      return count == code.blocks[instruction.block].predecessors.count ? nil : "lacks an operand for each edge"
    case .bind, .element, .payload, .cast, .isPresent, .isCase, .subscriptRead:
      guard instruction.base.exists else { return "has no base" }
    case .update, .subscriptWrite:
      guard instruction.base.exists, count > 0 else { return "has no base or no operand" }
    case .write:
      guard count == 1 else { return "does not store one value" }
    case .dictionary:
      guard count.isMultiple(of: 2) else { return "has a key without a value" }
    case .closure:
      guard instruction.function.exists else { return "has no body" }
    default:
      break
    }
    if instruction.form == .member, !instruction.base.exists { return "is a member of nothing" }
    for id in instruction.operands {
      let operand: Value = code.operands[id].value
      guard operand.exists, operand < value else { return "uses a value that is not defined before it" }
    }
    return nil
  }

  private func declarationFaults() -> [String] {
    var faults: [String] = []
    if code.blocks.rows.contains(where: { !$0.function.exists }) { faults.append("a block is in no function") }
    if code.edges.rows.contains(where: { !$0.source.exists || ($0.kind != .always && !$0.condition.exists) }) {
      faults.append("an edge lacks its source or condition")
    }
    if code.parameters.rows.contains(where: { !$0.value.exists }) { faults.append("a parameter has no value") }
    if code.declarations.ids.contains(where: { code.declarations[$0].parent >= $0 }) {
      faults.append("a declaration is nested in a later one")
    }
    for id in code.types.ids {
      let type: TypeReference = code.types[id]
      if type.qualifier >= id || code.typeArguments[type.arguments].contains(where: { $0.type >= id }) {
        faults.append("type \(id.raw) refers to a later one")
      }
    }
    return faults
  }
}

private struct BoundsCheck: ReferenceVisitor {
  let sizes: TableSizes
  let symbolCount: Int32
  var holds: Bool = true

  mutating func visit(_ symbol: inout Symbol) {
    visit(&symbol, size: symbolCount)
  }

  mutating func visit<Element>(_ id: inout ID<Element>, size: Int32) {
    if id.raw < -1 || id.raw >= size { holds = false }
  }

  mutating func visit<Element>(_ run: inout Run<Element>, size: Int32) {
    if run.offset < 0 || run.length < 0 || run.length > size - run.offset { holds = false }
  }

  mutating func check<Element: Record>(_ table: Table<Element>) {
    for var record in table.rows { record.visitReferences(&self, sizes) }
  }
}
