/// The tables that hold the IR of one file or, once linked, of a whole product.
package struct Code: Sendable {
  package var strings: Table<String> = Table()
  package var instructions: Table<Instruction> = Table()
  package var operands: Table<Operand> = Table()
  package var blocks: Table<Block> = Table()
  package var edges: Table<Edge> = Table()
  package var functions: Table<Function> = Table()
  package var parameters: Table<Parameter> = Table()
  package var variables: Table<Variable> = Table()
  package var declarations: Table<TypeDeclaration> = Table()
  package var types: Table<TypeReference> = Table()
  package var typeArguments: Table<TypeArgument> = Table()

  package init() {}

  /// Empty tables that `parts` can be appended to without their growing.
  package init(withRoomFor parts: [Code]) {
    func room<Element>(_ table: (Code) -> Table<Element>) -> Table<Element> {
      var rows: [Element] = []
      rows.reserveTable(of: parts.reduce(0) { $0 + table($1).count })
      return Table(rows)
    }
    (instructions, operands, blocks, edges) = (room(\.instructions), room(\.operands), room(\.blocks), room(\.edges))
    (functions, parameters, variables) = (room(\.functions), room(\.parameters), room(\.variables))
  }

  /// The text of `symbol`, or an empty string if it is absent.
  package func text(_ symbol: Symbol) -> String {
    symbol.exists ? strings[symbol] : ""
  }

  /// Adds the records of another file, whose symbol number `n` is `symbols[n]` here.
  package mutating func append(_ other: Code, symbols: [Symbol]) {
    var shift: Shift = Shift(sizes: TableSizes(of: self), symbols: symbols)
    shift.append(other.instructions, to: &instructions)
    shift.append(other.operands, to: &operands)
    shift.append(other.blocks, to: &blocks)
    shift.append(other.edges, to: &edges)
    shift.append(other.functions, to: &functions)
    shift.append(other.parameters, to: &parameters)
    shift.append(other.variables, to: &variables)
    shift.append(other.declarations, to: &declarations)
    shift.append(other.types, to: &types)
    shift.append(other.typeArguments, to: &typeArguments)
  }
}

/// The IR of one file. It depends on that file's bytes alone, so it can be cached by content.
package struct FileIR: Sendable {
  package var code: Code = Code()
  /// The names of the imported modules.
  package var imports: [String] = []
  /// Where the first syntax error is.
  package var syntaxErrorOffset: Int?

  package init() {}

  /// Whether the file imports a test framework.
  package var isTest: Bool {
    imports.contains { $0 == "XCTest" || $0 == "Testing" }
  }
}

/// Moves a record's references to where their targets stand after linking.
private struct Shift: ReferenceVisitor {
  let sizes: TableSizes
  let symbols: [Symbol]

  mutating func visit(_ symbol: inout Symbol) {
    if symbol.exists { symbol = symbols[symbol.index] }
  }

  mutating func visit<Element>(_ id: inout ID<Element>, size: Int32) {
    if id.exists { id.raw += size }
  }

  mutating func visit<Element>(_ run: inout Run<Element>, size: Int32) {
    run.offset += size
  }

  mutating func append<Element: Record>(_ source: Table<Element>, to table: inout Table<Element>) {
    let first: Int = table.count
    table.rows += source.rows
    table.rows.withUnsafeMutableBufferPointer { rows in
      for index in first..<rows.count { rows[index].visitReferences(&self, sizes) }
    }
  }
}
