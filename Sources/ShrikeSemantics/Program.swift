// A program is one product's files linked into one set of tables. Names, types and callees are worked out when they
// are first asked for, because a scan only needs those near a sink.

import ShrikeCatalog
import ShrikeIR
import ShrikeModel
import ShrikeProject

/// The code of one product, with what its names mean.
package final class Program {
  /// A linked file.
  package struct File {
    package let path: String
    package let imports: [String]
    package let role: Module.Role
    /// The positions of the modules that compile it.
    let modules: [Int]
    let firstFunction: Int
    let firstVariable: Int
    let firstDeclaration: Int
  }

  package let code: Code
  package let catalog: Catalog
  package let product: Product
  package let files: [File]
  let symbols: [String: Symbol]
  private let hasRefusedFiles: Bool
  private let usersIndex: Buckets
  private let namesIndex: Buckets

  lazy var declared: DeclarationIndex = DeclarationIndex(code)
  lazy var members: [MemberKey: [Member]] = indexMembers()
  lazy var subtypes: [DeclarationID: [Home]] = indexSubtypes()
  lazy var extensions: [Home: [DeclarationID]] = indexExtensions()
  private var exitLists: [[Value]?]
  var homes: [DeclarationID: Home?] = [:]
  var lineages: [Home: [Home]] = [:]
  var nameUses: [Symbol: NameUses] = [:]
  var variableTypes: [VariableID: SwiftType] = [:]
  var types: Memo<SwiftType>
  var resolutions: Memo<Resolution>
  var dispatched: Memo<Targets>
  var transferRows: Memo<[Entry<TransferRow>]>
  var texts: Memo<ConstantText>

  /// Links the product's files that are among `lowered`.
  package init(_ product: Product, lowered: [String: FileIR], catalog: Catalog) {
    var code: Code = Code()
    var symbols: [String: Symbol] = [:]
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
            firstFunction: code.functions.count, firstVariable: code.variables.count,
            firstDeclaration: code.declarations.count))
        let shared: [Symbol] = file.code.strings.rows.map { text in
          if let known = symbols[text] { return known }
          symbols[text] = Symbol(code.strings.count)
          return code.strings.add(text)
        }
        code.append(file.code, symbols: shared)
      }
    }
    (self.code, self.symbols, self.files, self.catalog, self.product) = (code, symbols, files, catalog, product)
    hasRefusedFiles = product.modules.contains { $0.sources.contains { lowered[$0] == nil } }
    exitLists = Array(repeating: nil, count: code.functions.count)
    usersIndex = Buckets(users: code)
    namesIndex = Buckets(names: code)
    let count: Int = code.instructions.count
    (types, resolutions, dispatched) = (Memo(size: count), Memo(size: count), Memo(size: count))
    (transferRows, texts) = (Memo(size: count), Memo(size: count))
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
  package func symbol(_ text: String) -> Symbol { symbols[text] ?? .absent }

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
    if let known = exitLists[function.index] { return known }
    let exits: [Value] = self[function].body.filter { self[$0].operation == .exit && self.function(of: $0) == function }
    exitLists[function.index] = exits
    return exits
  }

  /// The values that a function returns.
  package func results(of function: FunctionID) -> [Value] {
    exits(of: function).compactMap { self[$0].base.ifExists }
  }

  /// The instructions that have `value` as their base or an operand.
  package func users(of value: Value) -> ArraySlice<Value> { usersIndex[value.index] }

  /// The reads, writes, calls, key paths and locals that have this name.
  package func occurrences(of name: Symbol) -> ArraySlice<Value> { name.exists ? namesIndex[name.index] : [] }

  /// The names that instructions use, each once.
  package var usedNames: [Symbol] { code.strings.ids.filter { !namesIndex[$0.index].isEmpty } }

  /// The instruction that made a value, looking through local names and casts.
  package func definition(of value: Value) -> Value {
    var current: Value = value
    while self[current].operation == .bind || self[current].operation == .cast { current = self[current].base }
    return current
  }

  // MARK: Files

  package func file(of function: FunctionID) -> Int { lastFile { $0.firstFunction <= function.index } }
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
