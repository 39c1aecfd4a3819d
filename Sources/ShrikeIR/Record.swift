/// A row of a table that refers to other rows. Linking and bounds checks share this one list of its references.
protocol Record: Sendable, BitwiseCopyable {
  mutating func visitReferences(_ visitor: inout some ReferenceVisitor, _ sizes: TableSizes)
}

/// Sees each reference of a record, with the size of the table that it points into.
protocol ReferenceVisitor {
  mutating func visit(_ symbol: inout Symbol)
  mutating func visit<Element>(_ id: inout ID<Element>, size: Int32)
  mutating func visit<Element>(_ run: inout Run<Element>, size: Int32)
}

/// The number of rows in each table.
struct TableSizes {
  let instructions: Int32
  let operands: Int32
  let blocks: Int32
  let edges: Int32
  let functions: Int32
  let parameters: Int32
  let variables: Int32
  let declarations: Int32
  let types: Int32
  let typeArguments: Int32

  init(of code: Code) {
    instructions = code.instructions.ids.length
    operands = code.operands.ids.length
    blocks = code.blocks.ids.length
    edges = code.edges.ids.length
    functions = code.functions.ids.length
    parameters = code.parameters.ids.length
    variables = code.variables.ids.length
    declarations = code.declarations.ids.length
    types = code.types.ids.length
    typeArguments = code.typeArguments.ids.length
  }
}

extension Instruction: Record {
  mutating func visitReferences(_ visitor: inout some ReferenceVisitor, _ sizes: TableSizes) {
    visitor.visit(&name)
    visitor.visit(&base, size: sizes.instructions)
    visitor.visit(&operands, size: sizes.operands)
    visitor.visit(&type, size: sizes.types)
    visitor.visit(&function, size: sizes.functions)
    visitor.visit(&block, size: sizes.blocks)
  }
}

extension Operand: Record {
  mutating func visitReferences(_ visitor: inout some ReferenceVisitor, _ sizes: TableSizes) {
    visitor.visit(&value, size: sizes.instructions)
    visitor.visit(&label)
  }
}

extension Block: Record {
  mutating func visitReferences(_ visitor: inout some ReferenceVisitor, _ sizes: TableSizes) {
    visitor.visit(&function, size: sizes.functions)
    visitor.visit(&predecessors, size: sizes.edges)
  }
}

extension Edge: Record {
  mutating func visitReferences(_ visitor: inout some ReferenceVisitor, _ sizes: TableSizes) {
    visitor.visit(&source, size: sizes.blocks)
    visitor.visit(&condition, size: sizes.instructions)
  }
}

extension Function: Record {
  mutating func visitReferences(_ visitor: inout some ReferenceVisitor, _ sizes: TableSizes) {
    visitor.visit(&name)
    visitor.visit(&owner, size: sizes.declarations)
    visitor.visit(&variable, size: sizes.variables)
    visitor.visit(&creation, size: sizes.instructions)
    visitor.visit(&selfValue, size: sizes.instructions)
    visitor.visit(&parameters, size: sizes.parameters)
    visitor.visit(&resultType, size: sizes.types)
    visitor.visit(&body, size: sizes.instructions)
  }
}

extension Parameter: Record {
  mutating func visitReferences(_ visitor: inout some ReferenceVisitor, _ sizes: TableSizes) {
    visitor.visit(&value, size: sizes.instructions)
    visitor.visit(&label)
    visitor.visit(&defaultValue, size: sizes.instructions)
  }
}

extension Variable: Record {
  mutating func visitReferences(_ visitor: inout some ReferenceVisitor, _ sizes: TableSizes) {
    visitor.visit(&name)
    visitor.visit(&owner, size: sizes.declarations)
    visitor.visit(&type, size: sizes.types)
    visitor.visit(&wrapper)
    visitor.visit(&wrapperFunction, size: sizes.functions)
    visitor.visit(&initialValue, size: sizes.functions)
    visitor.visit(&getter, size: sizes.functions)
    visitor.visit(&setter, size: sizes.functions)
  }
}

extension TypeDeclaration: Record {
  mutating func visitReferences(_ visitor: inout some ReferenceVisitor, _ sizes: TableSizes) {
    visitor.visit(&name)
    visitor.visit(&parent, size: sizes.declarations)
    visitor.visit(&target, size: sizes.types)
    visitor.visit(&inherited, size: sizes.typeArguments)
    visitor.visit(&genericParameters, size: sizes.typeArguments)
  }
}

extension TypeReference: Record {
  mutating func visitReferences(_ visitor: inout some ReferenceVisitor, _ sizes: TableSizes) {
    visitor.visit(&name)
    visitor.visit(&qualifier, size: sizes.types)
    visitor.visit(&arguments, size: sizes.typeArguments)
  }
}

extension TypeArgument: Record {
  mutating func visitReferences(_ visitor: inout some ReferenceVisitor, _ sizes: TableSizes) {
    visitor.visit(&type, size: sizes.types)
    visitor.visit(&label)
  }
}
