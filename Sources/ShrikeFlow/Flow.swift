import ShrikeCatalog
import ShrikeIR
import ShrikeModel
import ShrikeSemantics

/// Answers the rules' questions about one product: where its sinks are, where values come from, and what runs when.
package final class Flow {
  package let program: Program
  package let guards: Guards
  /// Whether a search reached ``Limits/searchStates``.
  package internal(set) var isIncomplete: Bool = false
  /// How often a search gave up a path that was deeper than ``Limits/pathDepth``.
  package internal(set) var truncatedPaths: Int = 0

  /// The most guesses that one way may rest on.
  let mostDoubts: UInt8
  var cells: [VariableID: Cell] = [:]
  lazy var secureEntries: Set<VariableID> = variablesBoundToSecureFields()
  lazy var observers: [String: [FunctionID]] = indexObservers()
  var sinksByKind: [SinkKind: [Sink]] = [:]
  var sinksByKey: [SinkKind: [String: [Sink]]] = [:]
  var dominators: [BlockID: BlockID] = [:]
  var callbackRuns: [Value: Bool] = [:]
  var judgedNames: [Symbol: Sensitivity?] = [:]
  lazy var branchedOn: Set<Value> = Set(branchConditions())
  lazy var entriesByKey: [String: [Sink]] = indexEntries()
  lazy var constants: FlowGraph = graph(.constants)
  lazy var closures: FlowGraph = graph(closureSearch())
  lazy var decodedTypes: [Value: Value] = indexDecodings()
  lazy var receivesPushes: Bool = registersForPushes()
  lazy var harmlessTokens: FlowGraph = graph(harmlessTokenSearch())
  lazy var nameWords: [(name: Symbol, words: [String])] = program.usedNames.map { ($0, program.text($0).words) }
  private var graphs: [FlowGraph] = []

  /// Ways that could only give findings below `confidence` are not explored.
  package init(_ program: Program, confidence: Confidence) {
    self.program = program
    mostDoubts = confidence == .low ? 2 : 1
    guards = Guards(program)
  }

  package var words: SensitiveWords { program.catalog.words }

  /// A new graph for a search. Its queries share their work, so a rule makes one and asks it about every sink.
  package func graph(_ search: Search) -> FlowGraph {
    graphs.append(FlowGraph(search, in: self))
    return graphs[graphs.count - 1]
  }

  /// The functions that any search went into.
  package func visitedFunctions() -> Set<FunctionID> {
    var visited: Set<FunctionID> = []
    for node in graphs.lazy.flatMap(\.nodes) {
      if case .value(let value) = node.state.place { visited.insert(program.function(of: value)) }
    }
    return visited
  }

  /// The instructions whose name's words pass a test, in the order of the code.
  package func occurrences(where matches: ([String]) -> Bool) -> [Value] {
    nameWords.filter { matches($0.words) }.flatMap { program.occurrences(of: $0.name) }.sorted()
  }

  /// The instructions with one of these names, in the order of the code.
  package func occurrences(of names: [String]) -> [Value] {
    names.flatMap { program.occurrences(of: program.symbol($0)) }.sorted()
  }

  /// The string literals whose text passes a test.
  package func literals(where matches: (String) -> Bool) -> [Value] {
    let accepted: [Bool] = program.code.strings.rows.map(matches)
    guard accepted.contains(true) else { return [] }
    return program.code.instructions.ids.filter {
      program[$0].form == .string && program[$0].name.exists && accepted[program[$0].name.index]
    }
  }

  /// The words in the names of the function and type around an instruction.
  package func surroundingWords(of value: Value) -> [String] {
    let function: Function = program[program.outermostFunction(of: value)]
    return program.text(function.name).words
      + (function.owner.exists ? program.text(program[function.owner].name).words : [])
  }

  /// Whether a type cannot hold text that someone else chose.
  package func isPlain(_ type: SwiftType) -> Bool {
    if type.isMeta { return true }
    if type.externalName == "Array" || type.externalName == "Set" { return type.element.map(isPlain) == true }
    if let name = type.externalName { return PlatformTypes.plain.contains(name) }
    guard let declaration = type.declaration, program[declaration].kind == .enumeration else { return false }
    return !program.variables(of: declaration).contains { program[$0].kind == .enumCase && program[$0].type.exists }
  }

  /// Whether a type is a controller, service, view or error: something whose fields may hold data, but that is none itself.
  package func isMachinery(_ type: SwiftType) -> Bool {
    if let name = type.externalName {
      return PlatformTypes.machinery.contains(name) || program.type(type, isA: "UIView")
    }
    guard let declaration = type.declaration, program[declaration].kind == .reference else { return false }
    return !isDecodable(declaration) && !program.isVendored(.project(declaration))
  }

  /// Whether a type is one of the project's own structs or classes, or a container of them.
  func isStructured(_ type: SwiftType) -> Bool {
    type.innermost.declaration.map { program[$0].kind != .enumeration } == true
  }

  /// Whether the project has a property of the same name as one that rows describe.
  func isAlsoField(_ name: Symbol) -> Bool {
    !["first", "last", "description", "values", "result"].contains(program.text(name))
      && !program.variables(named: name).isEmpty
  }

  /// Whether a type is a protocol buffer, which exists to be received.
  func isWireMessage(_ declaration: DeclarationID) -> Bool {
    program.declaration(declaration, isA: "Message")
  }

  func isDecodable(_ declaration: DeclarationID) -> Bool {
    program.declaration(declaration, isA: "Decodable")
  }
}
