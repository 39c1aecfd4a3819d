import ShrikeEngine

extension Command {
  static let initialise: Command = Command(name: "init", summary: "Write a commented \(Configuration.fileName)") {
    _, context in
    guard context.disk.realPath(of: Configuration.fileName) == nil else {
      throw ScanError("\(Configuration.fileName) exists already, and is left as it is")
    }
    try context.save(Configuration.template.utf8, as: Configuration.fileName)
    context.tell(
      "Wrote \(Configuration.fileName). Next: `shrike scan`, then `shrike baseline` to accept what it finds today.")
    return .success
  }

  static let schema: Command = Command(name: "schema", summary: "Print the configuration's JSON Schema") { _, context in
    try context.print(Configuration.jsonSchema)
    return .success
  }
}
