import ShrikeIR

/// Lists of records under the ids of another table, all in one array.
struct Buckets<Key, Record> {
  private let starts: [Int32]
  /// The lists, one after the other.
  let all: [ID<Record>]

  /// Files each record under its key, in their order.
  init(_ pairs: [(key: ID<Key>, id: ID<Record>)], keyCount: Int) {
    var ends: [Int32] = Array(repeating: 0, count: keyCount + 1)
    let ids: [ID<Record>] = ends.withUnsafeMutableBufferPointer { ends in
      // Every key is checked here, so the later passes stay in bounds.
      for pair in pairs {
        precondition(pair.key.exists && pair.key.index < keyCount)
        ends[pair.key.index] &+= 1
      }
      for key in 0..<keyCount { ends[key + 1] &+= ends[key] }
      return Array(unsafeUninitializedCapacity: pairs.count) { ids, count in
        for (key, id) in pairs.reversed() {
          ends[key.index] &-= 1
          ids[Int(ends[key.index])] = id
        }
        count = pairs.count
      }
    }
    (starts, all) = (ends, ids)
  }

  /// The same for the records that `key` gives one for.
  @inline(__always)
  init(_ records: Run<Record>, keyCount: Int, key: (ID<Record>) -> ID<Key>) {
    self.init(records.compactMap { id in key(id).ifExists.map { ($0, id) } }, keyCount: keyCount)
  }

  subscript(key: ID<Key>) -> ArraySlice<ID<Record>> { all[positions(of: key)] }

  /// Where a key's list stands in `all`.
  func positions(of key: ID<Key>) -> Range<Int> {
    key.exists ? Int(starts[key.index])..<Int(starts[key.index + 1]) : 0..<0
  }

  func count(of key: ID<Key>) -> Int { key.exists ? Int(starts[key.index + 1] - starts[key.index]) : 0 }
}

/// Instructions by what they use and by their name, and declarations by their name and their owner.
final class Indexes {
  let users: Buckets<Instruction, Instruction>
  /// Literals have no name here.
  let occurrences: Buckets<String, Instruction>
  let stringLiterals: Buckets<String, Instruction>
  let calls: [Value]
  /// The dictionary literals and the stores under a subscript.
  let keyedStores: [Value]
  let types: Buckets<String, TypeDeclaration>
  let functions: Buckets<String, Function>
  let variables: Buckets<String, Variable>
  let functionsByOwner: Buckets<TypeDeclaration, Function>
  let variablesByOwner: Buckets<TypeDeclaration, Variable>
  let globals: [Symbol: [Member]]

  init(_ code: Code) {
    let (names, owners): (Int, Int) = (code.strings.count, code.declarations.count)
    // The instructions outgrow the processor's caches, so they are read once.
    var uses: [(key: Value, id: Value)] = []
    var named: [(key: Symbol, id: Value)] = []
    var literals: [(key: Symbol, id: Value)] = []
    var calls: [Value] = []
    var keyedStores: [Value] = []
    uses.reserveTable(of: code.instructions.count + code.operands.count)
    named.reserveTable(of: code.instructions.count)
    for value in code.instructions.ids {
      let instruction: Instruction = code.instructions[value]
      if instruction.base.exists { uses.append((instruction.base, value)) }
      for id in instruction.operands where code.operands[id].value.exists {
        uses.append((code.operands[id].value, value))
      }
      if instruction.operation == .call { calls.append(value) }
      if instruction.operation == .dictionary || instruction.operation == .subscriptWrite { keyedStores.append(value) }
      guard instruction.name.exists else { continue }
      if instruction.operation != .literal { named.append((instruction.name, value)) }
      if instruction.form == .string { literals.append((instruction.name, value)) }
    }
    users = Buckets(uses, keyCount: code.instructions.count)
    occurrences = Buckets(named, keyCount: names)
    stringLiterals = Buckets(literals, keyCount: names)
    (self.calls, self.keyedStores) = (calls, keyedStores)
    types = Buckets(code.declarations.ids, keyCount: names) {
      code.declarations[$0].kind == .extending ? .absent : code.declarations[$0].name
    }
    functions = Buckets(code.functions.ids, keyCount: names) { id in
      let function: Function = code.functions[id]
      return function.kind == .function || function.kind == .initializer ? function.name : .absent
    }
    variables = Buckets(code.variables.ids, keyCount: names) { code.variables[$0].name }
    functionsByOwner = Buckets(code.functions.ids, keyCount: owners) {
      code.functions[$0].kind == .closure ? .absent : code.functions[$0].owner
    }
    variablesByOwner = Buckets(code.variables.ids, keyCount: owners) { code.variables[$0].owner }
    var globals: [Symbol: [Member]] = [:]
    for id in code.functions.ids where code.functions[id].kind == .function && !code.functions[id].owner.exists {
      globals[code.functions[id].name, default: []].append(.function(id))
    }
    for id in code.variables.ids where !code.variables[id].owner.exists {
      globals[code.variables[id].name, default: []].append(.variable(id))
    }
    self.globals = globals
  }
}
