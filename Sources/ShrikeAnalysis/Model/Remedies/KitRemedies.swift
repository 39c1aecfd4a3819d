import ShrikeIR
import ShrikeModel

/// The fixes that use ShrikeKit, for a module that imports it somewhere.
final class KitRemedies: Remedies {
  /// Other code that uses the key, or another process that shares the suite, would no longer find the value.
  func keychainValue(for wrapper: Value) -> Fix? {
    let function: Function = program[program.function(of: wrapper)]
    guard program.name(of: wrapper) == "AppStorage", function.kind == .wrapper, linksKit(at: wrapper),
      program[wrapper].operands.count == 2,
      ["String", "Data"].contains(inference.type(of: function.variable).externalName),
      let key = program.arguments(of: wrapper).last, program[key].form == .string, program[key].operation == .literal,
      mentions.literals(of: program.name(of: key)).count == 1, !program.symbol("defaultAppStorage").exists,
      program.files[program.file(of: wrapper)].modules.count == 1
    else { return nil }
    let span: Span = program.span(of: wrapper)
    return Fix(
      summary: "Keep it in the Keychain with @KeychainValue",
      effect:
        "A stored value moves to the Keychain when it is first read. It is then not restored to a new device, and can outlast deleting the app.",
      rewrites: [
        .replace(in: span, old: "AppStorage", new: "KeychainValue"), .importing(module: "ShrikeKit", into: span.path),
      ])
  }

  /// The cover for a SwiftUI app with one root view, or for a scene delegate.
  func privacyCover() -> Fix? {
    let groups: [Value] = mentions.occurrences(of: ["WindowGroup"]).filter { program[$0].operation == .call }
    let connections: [FunctionID] = hierarchy.functions(named: "scene").filter {
      program.parameters(of: $0).contains { program.text($0.label) == "willConnectTo" }
    }
    if groups.count == 1, let content = callGraph.handlers(passedTo: groups[0]).first,
      program.results(of: content).count == 1,
      let root = program.results(of: content).first, program[root].operation == .call, wholeStatement(root) != nil,
      program.body(of: content).allSatisfy({
        program[$0].operation == .exit || program[$0].statement == program[root].statement
      })
    {
      return cover(at: root, edits: [insertion(".privacyCover()", after: root)], rewrites: [])
    }
    guard groups.isEmpty, connections.count == 1,
      let scene = program.parameters(of: connections[0]).first.map({ program.name(of: $0.value) }), !scene.isEmpty,
      scene != "_",
      let first = program.body(of: connections[0]).first(where: {
        ![.parameter, .selfParameter, .exit].contains(program[$0].operation)
      })
    else { return nil }
    let statement: Span = program.span(program[first].statement, inFile: program.file(of: first))
    let line: String = "if let scene = \(scene) as? UIWindowScene { PrivacyCover.install(on: scene) }"
    return cover(at: first, edits: [], rewrites: [.lineBefore(statement: statement, line)])
  }

  private func cover(at place: Value, edits: [Fix.Edit], rewrites: [Fix.Rewrite]) -> Fix? {
    guard linksKit(at: place) else { return nil }
    return Fix(
      summary: "Cover the app with ShrikeKit's privacy cover",
      effect:
        "The app shows a plain cover while it is inactive: in the app switcher, and under Control Center and system alerts.",
      edits: edits, rewrites: rewrites + [.importing(module: "ShrikeKit", into: program.span(of: place).path)])
  }

  private func linksKit(at place: Value) -> Bool {
    let module: Int? = program.files[program.file(of: place)].modules.first
    return program.files.contains { $0.modules.first == module && $0.imports.contains("ShrikeKit") }
  }
}
