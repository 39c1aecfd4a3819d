// A program is one product's files linked into one set of tables. Names, types and callees are worked out when they
// are first asked for, because a scan only needs those near a sink.

import ShrikeIR
import ShrikeModel
import ShrikeProject

/// The code of one product, with what its names mean.
final class Program {
  /// A linked file.
  struct File {
    let path: String
    let imports: [String]
    let role: Module.Role
    /// The positions of the modules that compile it.
    let modules: [Int]
    let isUnlisted: Bool
    let firstVariable: Int
    let firstDeclaration: Int
  }

  let code: Code
  let catalog: Catalog
  let product: Product
  let files: [File]
  private let symbols: TextTable
  private let hasRefusedFiles: Bool
  let indexes: Indexes
  /// The file of each function.
  private let functionFiles: [Int32]
  private let exitLists: Memo<Function, [Value]>
  private let wordLists: Memo<String, [String]>

  // Not lazy, since each of their many uses would then be a call.
  private(set) var typeNames: TypeNames!
  private(set) var hierarchy: Hierarchy!
  private(set) var resolver: Resolver!
  private(set) var signatures: Signatures!
  private(set) var inference: TypeInference!
  private(set) var expectations: ExpectedTypes!
  private(set) var callGraph: CallGraph!
  private(set) var apis: KnownAPIs!
  private(set) var folding: ConstantFolding!
  private(set) var traits: TypeTraits!
  private(set) var defUse: DefUse!
  private(set) var mentions: Mentions!

  /// Links the product's files that are among `lowered`.
  init(_ product: Product, lowered: [String: FileIR], catalog: Catalog) {
    let parts: [Code] = product.modules.flatMap(\.sources).compactMap { lowered[$0]?.code }
    var code = Code(withRoomFor: parts)
    var symbols = TextTable()
    var functionFiles: [Int32] = []
    var files: [File] = []
    var sharers: [String: [Int]] = [:]
    let unlisted = Set<String>(product.modules.flatMap(\.unlistedSources))
    for (position, module) in product.modules.enumerated() {
      for path in module.sharedSources { sharers[path, default: []].append(position) }
    }
    for (position, module) in product.modules.enumerated() {
      for path in module.sources {
        guard let file = lowered[path], !file.isTest else { continue }
        files.append(
          File(
            path: path, imports: file.imports, role: module.role, modules: [position] + (sharers[path] ?? []),
            isUnlisted: unlisted.contains(path), firstVariable: code.variables.count,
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
    exitLists = Memo(for: code.functions)
    wordLists = Memo(for: code.strings)
    (typeNames, hierarchy, resolver, signatures) = (TypeNames(self), Hierarchy(self), Resolver(self), Signatures(self))
    (inference, expectations, callGraph) = (TypeInference(self), ExpectedTypes(self), CallGraph(self))
    (apis, folding, traits) = (KnownAPIs(self), ConstantFolding(self), TypeTraits(self))
    (defUse, mentions) = (DefUse(self), Mentions(self))
  }

  /// Lets go of the parts, which hold the program in turn.
  func dissolve() {
    (typeNames, hierarchy, resolver, signatures, inference) = (nil, nil, nil, nil, nil)
    (expectations, callGraph, apis, folding, traits) = (nil, nil, nil, nil, nil)
    (defUse, mentions) = (nil, nil)
  }

  subscript(value: Value) -> Instruction { code.instructions[value] }
  subscript(function: FunctionID) -> Function { code.functions[function] }
  subscript(variable: VariableID) -> Variable { code.variables[variable] }
  subscript(declaration: DeclarationID) -> TypeDeclaration { code.declarations[declaration] }

  /// Whether all of the product's code is in sight, so that something can be known to be absent.
  var isWhole: Bool { !product.hasUnreadCode && !hasRefusedFiles }

  /// Whether this is a handful of files that someone is trying out, whose callers may well be left out.
  var isExcerpt: Bool { files.count <= Limits.excerptFiles }

  /// The text of a symbol, or an empty string if it is absent.
  func text(_ symbol: Symbol) -> String { code.text(symbol) }

  /// The symbol for `text`, which is absent if no file has it.
  func symbol(_ text: String) -> Symbol { symbols[text] }

  /// The name in an instruction.
  func name(of value: Value) -> String { text(self[value].name) }

  /// The words of a symbol's text.
  func words(_ symbol: Symbol) -> [String] {
    symbol.exists ? wordLists.value(for: symbol) { text(symbol).words } : []
  }

  /// The words of the name in an instruction.
  func words(of value: Value) -> [String] { words(self[value].name) }

  func operands(of value: Value) -> ArraySlice<Operand> { code.operands[self[value].operands] }

  /// The values of an instruction's operands.
  func arguments(of value: Value) -> [Value] { self[value].operands.map { code.operands[$0].value } }

  /// The value of one operand, which must exist.
  func argument(at position: Int, of value: Value) -> Value { code.operands[self[value].operands[position]].value }

  /// The position of the first operand of `user` that is `argument`.
  func position(of argument: Value, in user: Value) -> Int? {
    self[user].operands.firstIndex { code.operands[$0].value == argument }
  }

  /// The argument with this label.
  func argument(_ label: String, of call: Value) -> Value? {
    self[call].operands.first { text(code.operands[$0].label) == label }.map { code.operands[$0].value }
  }

  func parameters(of function: FunctionID) -> [Parameter] { self[function].parameters.map { code.parameters[$0] } }

  /// The parameter that an instruction stands for.
  func parameter(_ value: Value) -> Parameter {
    code.parameters[self[function(of: value)].parameters[Int(self[value].index)]]
  }

  /// The function or closure that an instruction stands in.
  func function(of value: Value) -> FunctionID { code.blocks[self[value].block].function }

  /// The function that an instruction stands in, looking out of closures.
  func outermostFunction(of value: Value) -> FunctionID {
    var function: FunctionID = function(of: value)
    while self[function].creation.exists { function = self.function(of: self[function].creation) }
    return function
  }

  /// The type or extension in which an instruction stands.
  func owner(of value: Value) -> DeclarationID { self[function(of: value)].owner }

  /// A function's own instructions, without those of its closures.
  func body(of function: FunctionID) -> [Value] {
    self[function].body.filter { self.function(of: $0) == function }
  }

  /// The instructions by which a function returns.
  func exits(of function: FunctionID) -> [Value] {
    if let known = exitLists[function] { return known }
    let exits: [Value] = self[function].body.filter { self[$0].operation == .exit && self.function(of: $0) == function }
    exitLists.set(exits, for: function)
    return exits
  }

  /// The values that a function returns.
  func results(of function: FunctionID) -> [Value] {
    exits(of: function).compactMap { self[$0].base.ifExists }
  }

  /// The instructions that have `value` as their base or an operand.
  func users(of value: Value) -> ArraySlice<Value> { indexes.users[value] }

  /// The reads, writes, calls, key paths and locals that have this name.
  func occurrences(of name: Symbol) -> ArraySlice<Value> { indexes.occurrences[name] }

  /// The names that instructions use, each once.
  var usedNames: [Symbol] { code.strings.ids.filter { indexes.occurrences.count(of: $0) > 0 } }

  /// The instruction that made a value, looking through local names and casts.
  func definition(of value: Value) -> Value {
    var current: Value = value
    while self[current].operation == .bind || self[current].operation == .cast { current = self[current].base }
    return current
  }

  func scope(of function: FunctionID) -> Scope { Scope(file: file(of: function), owner: self[function].owner) }
  func scope(of variable: VariableID) -> Scope { Scope(file: file(of: variable), owner: self[variable].owner) }

  /// A type's name: unqualified if it is the project's.
  func name(of nominal: Nominal) -> String {
    switch nominal {
    case .project(let id): text(self[id].name)
    case .external(let name): name
    }
  }

  func isWrite(_ value: Value) -> Bool {
    self[value].operation == .write || self[value].operation == .subscriptWrite
  }

  /// Whether a read is `$name`, or a member of one.
  func isBinding(_ read: Value) -> Bool {
    let instruction: Instruction = self[read]
    guard instruction.operation == .read else { return false }
    return instruction.flags.contains(.isProjected) || (instruction.form == .member && isBinding(instruction.base))
  }

  func isTrailingClosure(_ value: Value) -> Bool {
    self[value].operation == .closure && self[value].flags.contains(.isImplicit)
  }

  // MARK: Files

  func file(of function: FunctionID) -> Int { Int(functionFiles[function.index]) }
  func file(of value: Value) -> Int { file(of: function(of: value)) }
  func file(of variable: VariableID) -> Int { lastFile { $0.firstVariable <= variable.index } }
  func file(of declaration: DeclarationID) -> Int { lastFile { $0.firstDeclaration <= declaration.index } }

  /// Where a range of a file is.
  func span(_ range: TextRange, inFile file: Int) -> Span {
    Span(path: files[file].path, start: Int(range.start), end: Int(range.end))
  }

  func span(of value: Value) -> Span { span(self[value].range, inFile: file(of: value)) }
  func span(of function: FunctionID) -> Span { span(self[function].range, inFile: file(of: function)) }
  func span(of variable: VariableID) -> Span { span(self[variable].range, inFile: file(of: variable)) }
  func span(of declaration: DeclarationID) -> Span {
    span(self[declaration].range, inFile: file(of: declaration))
  }

  /// A function's name as people write it, such as `Downloads.save(_:as:)`.
  func title(of function: FunctionID) -> String {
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

  /// Whether a call stands for `\(label: value)` in a string.
  func isInterpolation(_ call: Value) -> Bool {
    self[call].form == .bare && !self[call].base.exists && name(of: call) == "appendInterpolation"
  }
}
