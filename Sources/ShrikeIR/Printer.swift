extension FileIR {
  /// The IR as text, for people who work on the analyzer. String literals are shown by length, as they may be secrets.
  package func printed() -> String {
    var lines: [String] = imports.map { "import \($0)" }
    for declaration in code.declarations.rows {
      let inherited: [String] = code.typeArguments[declaration.inherited].map { describe($0.type) }
      lines.append("\(declaration.kind) \(code.text(declaration.name))" + list(inherited, open: ": ", close: ""))
    }
    for variable in code.variables.rows {
      lines.append("\(variable.kind) \(qualified(variable.name, in: variable.owner))" + annotation(variable.type))
    }
    let blocks: [FunctionID: [BlockID]] = Dictionary(grouping: code.blocks.ids) { code.blocks[$0].function }
    let values: [BlockID: [Value]] = Dictionary(grouping: code.instructions.ids) { code.instructions[$0].block }
    for id in code.functions.ids {
      let function: Function = code.functions[id]
      lines += ["", "\(function.kind) @\(id.raw) \(qualified(function.name, in: function.owner))"]
      for block in blocks[id] ?? [] {
        let edges: [String] = code.edges[code.blocks[block].predecessors].map(describe)
        lines.append("  b\(block.raw)" + list(edges, open: " from ", close: "") + ":")
        lines += (values[block] ?? []).map { "    %\($0.raw) = \(describe(code.instructions[$0]))" }
      }
    }
    return lines.joined(separator: "\n") + "\n"
  }

  private func describe(_ instruction: Instruction) -> String {
    var name: String = code.text(instruction.name)
    if instruction.form == .string { name = "string[\(name.utf8.count)]" }
    if instruction.form == .leadingDot { name = "." + name }
    let operands: [String] = code.operands[instruction.operands].map {
      ($0.label.exists ? code.text($0.label) + ": " : "") + "%\($0.value.raw)"
    }
    let words: [String] = [
      "\(instruction.operation)", name,
      instruction.base.exists ? "%\(instruction.base.raw)" : "",
      instruction.function.exists ? "@\(instruction.function.raw)" : "",
      list(operands, open: "(", close: ")"),
    ]
    return words.filter { !$0.isEmpty }.joined(separator: " ") + annotation(instruction.type)
  }

  private func describe(_ edge: Edge) -> String {
    "b\(edge.source.raw)" + (edge.kind == .always ? "" : " \(edge.kind) %\(edge.condition.raw)")
  }

  private func describe(_ id: TypeReferenceID) -> String {
    guard id.exists else { return "_" }
    let type: TypeReference = code.types[id]
    let prefix: String = type.qualifier.exists && type.kind != .generic ? describe(type.qualifier) + "." : ""
    let name: String = type.name.exists ? code.text(type.name) : "\(type.kind)"
    return prefix + name + list(code.typeArguments[type.arguments].map { describe($0.type) }, open: "<", close: ">")
  }

  private func annotation(_ type: TypeReferenceID) -> String {
    type.exists ? " : " + describe(type) : ""
  }

  private func qualified(_ name: Symbol, in owner: DeclarationID) -> String {
    (owner.exists ? code.text(code.declarations[owner].name) + "." : "") + code.text(name)
  }

  private func list(_ items: [String], open: String, close: String) -> String {
    items.isEmpty ? "" : open + items.joined(separator: ", ") + close
  }
}
