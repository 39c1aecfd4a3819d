// A program is one product's files linked into one set of tables. Names, types and callees are worked out when they
// are first asked for, because a scan only needs those near a sink.

import ShrikeCatalog
import ShrikeIR
package import ShrikeModel
package import ShrikeProject

/// The code of one product, with what its names mean.
package final class Program {
  /// A linked file.
  package struct File {
    package let path: String
    package let imports: [String]
    package let role: Module.Role
    /// The positions of the modules that compile it.
    let modules: [Int]
    let firstVariable: Int
    let firstDeclaration: Int
  }

  package let code: Code
  package let catalog: Catalog
  package let product: Product
  package let files: [File]
  private let symbols: TextTable
  private let hasRefusedFiles: Bool
  let indexes: Indexes
  lazy var members: [MemberKey: [Member]] = indexMembers()
  lazy var subtypes: [DeclarationID: [Home]] = indexSubtypes()
  lazy var extensions: [Home: [DeclarationID]] = indexExtensions()
  lazy var omitsFirstLabels: Bool = hasSwift2Signatures()
  /// The file of each function.
  private let functionFiles: [Int32]
  private var exitLists: Memo<Function, [Value]>
  var homes: Memo<TypeDeclaration, Home?>
  var projectLineages: Memo<TypeDeclaration, [Home]>
  var externalLineages: [String: [Home]] = [:]
  var nameUses: Memo<String, NameUses>
  var variableTypes: Memo<Variable, SwiftType>
  var variableAccesses: Memo<Variable, [Value]>
  var typeConstructions: Memo<TypeDeclaration, [Value]>
  var types: Memo<Instruction, SwiftType>
  var resolutions: Memo<Instruction, Resolution>
  var dispatched: Memo<Instruction, Targets>
  var transferRows: Memo<Instruction, [Entry<TransferRow>]>
  var texts: Memo<Instruction, ConstantText>

  /// Links the product's files that are among `lowered`.
  package init(_ product: Product, lowered: [String: FileIR], catalog: Catalog) {
    let parts: [Code] = product.modules.flatMap(\.sources).compactMap { lowered[$0]?.code }
    var code: Code = Code(withRoomFor: parts)
    var symbols: TextTable = TextTable()
    var functionFiles: [Int32] = []
    var files: [File] = []
    var sharers: [String: [Int]] = [:]
    for (position, module) in product.modules.enumerated() {
      for path in module.sharedSources { sharers[path, default: []].append(position) }
    }
    for (position, module) in product.modules.enumerated() {
      for path in module.sources {
        guard let file = lowered[path], !file.isTest else { continue }
        files.append(
          File(
            path: path, imports: file.imports, role: module.role, modules: [position] + (sharers[path] ?? []),
            firstVariable: code.variables.count,
            firstDeclaration: code.declarations.count))
        code.append(file.code, symbols: file.code.strings.rows.map { symbols.add($0) })
        functionFiles += repeatElement(Int32(files.count - 1), count: file.code.functions.count)
      }
    }
    code.strings = symbols.strings
    (self.code, self.symbols, self.files, self.catalog, self.product) = (code, symbols, files, catalog, product)
    self.functionFiles = functionFiles
    hasRefusedFiles = product.modules.contains { $0.sources.contains { lowered[$0] == nil } }
    indexes = Indexes(code)
    (exitLists, nameUses) = (Memo(for: code.functions), Memo(for: code.strings))
    (variableTypes, variableAccesses) = (Memo(for: code.variables), Memo(for: code.variables))
    (homes, projectLineages) = (Memo(for: code.declarations), Memo(for: code.declarations))
    typeConstructions = Memo(for: code.declarations)
    (types, resolutions) = (Memo(for: code.instructions), Memo(for: code.instructions))
    (dispatched, transferRows) = (Memo(for: code.instructions), Memo(for: code.instructions))
    texts = Memo(for: code.instructions)
  }

  package subscript(value: Value) -> Instruction { code.instructions[value] }
  package subscript(function: FunctionID) -> Function { code.functions[function] }
  package subscript(variable: VariableID) -> Variable { code.variables[variable] }
  package subscript(declaration: DeclarationID) -> TypeDeclaration { code.declarations[declaration] }

  /// Whether all of the product's code is in sight, so that something can be known to be absent.
  package var isWhole: Bool { !product.hasUnreadCode && !hasRefusedFiles }

  /// The text of a symbol, or an empty string if it is absent.
  package func text(_ symbol: Symbol) -> String { code.text(symbol) }

  /// The symbol for `text`, which is absent if no file has it.
  package func symbol(_ text: String) -> Symbol { symbols[text] }

  /// The name in an instruction.
  package func name(of value: Value) -> String { text(self[value].name) }

  package func operands(of value: Value) -> ArraySlice<Operand> { code.operands[self[value].operands] }

  /// The values of an instruction's operands.
  package func arguments(of value: Value) -> [Value] { operands(of: value).map(\.value) }

  /// The argument with this label.
  package func argument(_ label: String, of call: Value) -> Value? {
    operands(of: call).first { text($0.label) == label }?.value
  }

  package func parameters(of function: FunctionID) -> [Parameter] { Array(code.parameters[self[function].parameters]) }

  /// The function or closure that an instruction stands in.
  package func function(of value: Value) -> FunctionID { code.blocks[self[value].block].function }

  /// The function that an instruction stands in, looking out of closures.
  package func outermostFunction(of value: Value) -> FunctionID {
    var function: FunctionID = function(of: value)
    while self[function].creation.exists { function = self.function(of: self[function].creation) }
    return function
  }

  /// A function's own instructions, without those of its closures.
  package func body(of function: FunctionID) -> [Value] {
    self[function].body.filter { self.function(of: $0) == function }
  }

  /// The instructions by which a function returns.
  package func exits(of function: FunctionID) -> [Value] {
    if let known = exitLists[function] { return known }
    let exits: [Value] = self[function].body.filter { self[$0].operation == .exit && self.function(of: $0) == function }
    exitLists.set(exits, for: function)
    return exits
  }

  /// The values that a function returns.
  package func results(of function: FunctionID) -> [Value] {
    exits(of: function).compactMap { self[$0].base.ifExists }
  }

  /// The instructions that have `value` as their base or an operand.
  package func users(of value: Value) -> ArraySlice<Value> { indexes.users[value] }

  /// The reads, writes, calls, key paths and locals that have this name.
  package func occurrences(of name: Symbol) -> ArraySlice<Value> { indexes.occurrences[name] }

  /// The names that instructions use, each once.
  package var usedNames: [Symbol] { code.strings.ids.filter { indexes.occurrences.count(of: $0) > 0 } }

  /// The instruction that made a value, looking through local names and casts.
  package func definition(of value: Value) -> Value {
    var current: Value = value
    while self[current].operation == .bind || self[current].operation == .cast { current = self[current].base }
    return current
  }

  // MARK: Files

  package func file(of function: FunctionID) -> Int { Int(functionFiles[function.index]) }
  package func file(of value: Value) -> Int { file(of: function(of: value)) }
  package func file(of variable: VariableID) -> Int { lastFile { $0.firstVariable <= variable.index } }
  package func file(of declaration: DeclarationID) -> Int { lastFile { $0.firstDeclaration <= declaration.index } }

  /// Where a range of a file is.
  package func span(_ range: TextRange, inFile file: Int) -> Span {
    Span(path: files[file].path, start: Int(range.start), end: Int(range.end))
  }

  package func span(of value: Value) -> Span { span(self[value].range, inFile: file(of: value)) }
  package func span(of function: FunctionID) -> Span { span(self[function].range, inFile: file(of: function)) }
  package func span(of variable: VariableID) -> Span { span(self[variable].range, inFile: file(of: variable)) }
  package func span(of declaration: DeclarationID) -> Span {
    span(self[declaration].range, inFile: file(of: declaration))
  }

  /// A function's name as people write it, such as `Downloads.save(_:as:)`.
  package func title(of function: FunctionID) -> String {
    let record: Function = self[function]
    let owner: String = record.owner.exists ? text(self[record.owner].name) + "." : ""
    guard record.kind == .function || record.kind == .initializer else { return owner + text(record.name) }
    return owner + text(record.name) + "("
      + parameters(of: function).map { ($0.label.exists ? text($0.label) : "_") + ":" }.joined() + ")"
  }

  private func lastFile(where startsEarlier: (File) -> Bool) -> Int {
    var (low, high): (Int, Int) = (0, files.count)
    while high - low > 1 {
      let middle: Int = (low + high) / 2
      if startsEarlier(files[middle]) { low = middle } else { high = middle }
    }
    return low
  }
}
