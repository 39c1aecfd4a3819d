import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeModel
import ShrikeProject
import ShrikeSemantics

/// Reports file operations on a path that someone outside the app can choose.
struct PathTraversal: Rule {
  private static let nameEndings: [String] = [
    "filename", "relativepath", "subpath", "entrypath", "entryname", "foldername", "inputpath",
  ]

  let id: RuleID = "path-traversal"

  func check(_ flow: Flow, report: Reporter) {
    let graph: FlowGraph = flow.graph(search(in: flow, deletes: false))
    let deletions: FlowGraph = flow.graph(search(in: flow, deletes: true))
    for (kind, verb) in [(SinkKind.filePath, "used"), (.removedPath, "deleted")] {
      for sink in flow.sinks(kind) {
        let deletesLeaf: Bool =
          kind == .removedPath
          && sink.values.flatMap { flow.ingredients(of: $0).prefix(24) }.contains {
            flow.program.name(of: $0) == "lastPathComponent"
          }
        // A string that is given as a path needs no joining to be one.
        let isText: Bool =
          flow.program.operands(of: sink.use).first.map { isPathLabel(flow.program.text($0.label)) } ?? false
        guard
          let origin = (deletesLeaf ? deletions : graph).untrustedOrigin(
            of: sink, knowing: isText ? .joinedToPath : []),
          let confidence = confidence(in: origin, at: sink, flow)
        else { continue }
        let message: String = "\(flow.provenance(of: origin)) and names the file \(verb) here\(origin.weakCheckRemark)"
        report.at(
          sink.use, from: origin,
          Verdict(message, severity: origin.kind == .source(.typing) ? .low : nil, confidence: confidence))
      }
    }
  }

  private func search(in flow: Flow, deletes: Bool) -> Search {
    let program: Program = flow.program
    var search: Search = .untrusted(unless: [.noDotDot, .noSeparator, .insideDirectory])
    search.remembers.formUnion([.joinedToPath, .leafOnly, .prefixChecked, .mayBeAbsolute])
    (search.requires, search.lesserTiers) = (.joinedToPath, [.typing])
    search.acceptsOpenParameter = { parameter in
      program.type(of: parameter).externalName == "String"
        && Self.nameEndings.contains(where: program.name(of: parameter).lowercased().hasSuffix)
    }
    search.judge = { visit in
      let operation: Instruction.Operation = program[visit.value].operation
      // `NSString.lastPathComponent` lets `..` through, which is enough to delete the parent folder.
      if deletes, operation == .cast, visit.facts.contains(.leafOnly) { return .learn(.decoded) }
      // `Data(contentsOf:)` also takes web addresses, and those name no file.
      let isAddress: Bool =
        operation == .call && program.argument("string", of: visit.value) != nil
        && program.resolve(visit.value).name == "URL"
      return isAddress && !visit.facts.contains(.joinedToPath) ? .stop : .proceed
    }
    return search
  }

  /// Nil where the flow is the ordinary handling of a document that the system hands over.
  private func confidence(in origin: Origin, at sink: Sink, _ flow: Flow) -> Confidence? {
    if origin.kind == .openParameter { return flow.program.product.kind == .loose ? .medium : .low }
    if flow.isSink(sink.use, of: .request), sink.values.flatMap(flow.mentions).contains(where: { $0.hasPrefix("http") })
    {
      return nil
    }
    let isLeaf: Bool =
      origin.facts.contains(.leafOnly)
      && !origin.route.contains {
        flow.program.transfers(of: $0).contains { $0.row.grants?.contains(.decoded) == true }
      }
    if isLeaf, sink.values.count == 2, origin.route.contains(where: { flow.isSame($0, as: sink.values[0]) }) {
      return nil
    }
    if origin.kind == .source(.link), !origin.facts.contains(.decoded), !flow.isAppended(origin) { return nil }
    // A whole path or address that the user types is a file of their own choice.
    if origin.kind == .source(.typing), isLeaf || !flow.isAppended(origin) { return nil }
    // Far from its field, typed text has mostly been accepted by a server or a form on the way.
    if origin.kind == .source(.typing), flow.functionCount(on: origin.route) > Limits.sureFunctions { return .low }
    // In an app that opens documents, a link's last component is the name of the file that was handed over.
    if isLeaf, origin.kind == .source(.link),
      flow.program.product.infoLists.contains(where: { $0["CFBundleDocumentTypes"] != nil })
    {
      return .low
    }
    let lowered: Confidence = origin.doubts > 0 ? .low : .medium
    // Behind `cover-`, a `..` only leads out through a folder of that name, which exists if the app creates or skips it.
    if isGluedToPrefix(origin, in: flow.program) { return lowered }
    // A URL's last component can hide `%2F`, which takes a hostile server or link rather than a careless one.
    return origin.facts.contains(.leafOnly) ? lowered : .high
  }

  private func isGluedToPrefix(_ origin: Origin, in program: Program) -> Bool {
    zip(origin.route, origin.route.dropFirst()).contains { part, text in
      guard program[text].operation == .template,
        let before = program.arguments(of: text).prefix(while: { $0 != part }).last
      else { return false }
      return program.constantText(of: before).pattern.last.map { $0 != "/" && $0 != ConstantText.gap } == true
    }
  }

  private func isPathLabel(_ label: String) -> Bool {
    label.hasSuffix("Path") || label.hasSuffix("File")
  }
}
