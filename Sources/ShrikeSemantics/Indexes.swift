import ShrikeIR

/// Lists of instructions under small integer keys, all in one array.
struct Buckets {
  private var starts: [Int32]
  private var values: [Value] = []

  /// Indexes instructions by the values that they use.
  init(users code: Code) {
    self.init(keyCount: code.instructions.count, code: code) { instruction, add in
      if instruction.base.exists { add(instruction.base.index) }
      for id in instruction.operands where code.operands[id].value.exists { add(code.operands[id].value.index) }
    }
  }

  /// Indexes instructions by their name; literals have none.
  init(names code: Code) {
    self.init(keyCount: code.strings.count, code: code) { instruction, add in
      if instruction.name.exists, instruction.operation != .literal { add(instruction.name.index) }
    }
  }

  @inline(__always)
  private init(keyCount: Int, code: Code, keys: (Instruction, (Int) -> Void) -> Void) {
    var ends: [Int32] = Array(repeating: 0, count: keyCount + 1)
    for instruction in code.instructions.rows { keys(instruction) { ends[$0] += 1 } }
    for key in 0..<keyCount { ends[key + 1] += ends[key] }
    var values: [Value] = Array(repeating: .absent, count: Int(ends[keyCount]))
    for index in code.instructions.rows.indices.reversed() {
      keys(code.instructions.rows[index]) { key in
        ends[key] -= 1
        values[Int(ends[key])] = Value(index)
      }
    }
    (starts, self.values) = (ends, values)
  }

  subscript(key: Int) -> ArraySlice<Value> { values[Int(starts[key])..<Int(starts[key + 1])] }
}

/// What has been worked out for some of the instructions.
package struct Memo<Result> {
  private var positions: [Int32]
  package private(set) var results: [Result] = []

  package init(size: Int) {
    positions = Array(repeating: -1, count: size)
  }

  package subscript(value: Value) -> Result? {
    positions[value.index] < 0 ? nil : results[Int(positions[value.index])]
  }

  package mutating func set(_ result: Result, for value: Value) {
    guard positions[value.index] < 0 else {
      results[Int(positions[value.index])] = result
      return
    }
    positions[value.index] = Int32(results.count)
    results.append(result)
  }
}

/// Declarations by name.
struct DeclarationIndex {
  var types: [Symbol: [DeclarationID]] = [:]
  var functions: [Symbol: [FunctionID]] = [:]
  var variables: [Symbol: [VariableID]] = [:]
  var globals: [Symbol: [Member]] = [:]
  var variablesByOwner: [DeclarationID: [VariableID]] = [:]
  var functionsByOwner: [DeclarationID: [FunctionID]] = [:]

  init(_ code: Code) {
    for id in code.declarations.ids where code.declarations[id].kind != .extending {
      types[code.declarations[id].name, default: []].append(id)
    }
    for id in code.functions.ids {
      let function: Function = code.functions[id]
      if function.kind == .function || function.kind == .initializer {
        functions[function.name, default: []].append(id)
      }
      if function.kind == .function, !function.owner.exists {
        globals[function.name, default: []].append(.function(id))
      }
      if function.kind != .closure { functionsByOwner[function.owner, default: []].append(id) }
    }
    for id in code.variables.ids {
      variables[code.variables[id].name, default: []].append(id)
      if !code.variables[id].owner.exists { globals[code.variables[id].name, default: []].append(.variable(id)) }
      variablesByOwner[code.variables[id].owner, default: []].append(id)
    }
  }
}
