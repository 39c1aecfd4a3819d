import ShrikeIR
import ShrikeProject

/// The policy for paths of files.
final class FileNames: AnalysisPart, SinkPolicy {
  private let kinds: Set<SourceKind>
  private lazy var uses: FlowGraph = analyses.graph(search(deletesLeaf: false))
  private lazy var deletions: FlowGraph = analyses.graph(search(deletesLeaf: true))

  init(from kinds: Set<SourceKind>, _ analyses: Analyses) {
    self.kinds = kinds
    super.init(analyses)
  }

  func query(for sink: Sink) -> (graph: FlowGraph, known: Facts) {
    let deletesLeaf: Bool =
      sinks.isSink(sink.use, of: .removedPath)
      && sink.values.flatMap { slices.names(in: $0).prefix(2 * Limits.nearSlice) }.contains("lastPathComponent")
    // A string that is given as a path needs no joining to be one.
    let label: String = program.operands(of: sink.use).first.map { program.text($0.label) } ?? ""
    let known: Facts = label.hasSuffix("Path") || label.hasSuffix("File") ? .joinedToPath : []
    return (deletesLeaf ? deletions : uses, known)
  }

  func judged(_ found: Origin, at sink: Sink) -> Origin? {
    guard let assumptions = assumptions(of: found, at: sink) else { return nil }
    var origin: Origin = found
    origin.assumptions = origin.assumptions + assumptions
    return origin
  }

  /// One check settles every use of a name: where the app first keeps it, or where it joins it to a folder.
  func causes(of origin: Origin, at sink: Sink) -> [Cause] {
    let joins: [Value] = origin.route.filter(placement.isJoin)
    let holder: VariableID? = origin.route.lazy.compactMap(textProperty).first
    return (joins.prefix(1) + joins.suffix(1)).map { sites.statement(of: $0) }
      + (holder.map { [Cause(program.span(of: $0))] } ?? [])
  }

  private func textProperty(readBy value: Value) -> VariableID? {
    guard program[value].operation == .read, inference.type(of: value).externalName == "String" else { return nil }
    return resolver.resolve(value).variables.first { program[$0].kind == .stored }
  }

  private func search(deletesLeaf: Bool) -> Search {
    var search: Search = .outside(kinds, unless: [.noDotDot, .noSeparator, .insideDirectory])
    search.remembers.formUnion([.joinedToPath, .leafOnly, .prefixChecked, .mayBeAbsolute, .parsedAsAddress])
    if deletesLeaf { search.remembers.insert(.notParent) }
    (search.requires, search.lesserKinds) = ([.joinedToPath, .parsedAsAddress], [.typing])
    search.doubtful = [.leafOnly, .parsedAsAddress]
    search.acceptsOpenParameter = { [program] parameter in
      program.isExcerpt && program.product.kind == .loose
        && program.inference.type(of: parameter).externalName == "String"
        && Vocabulary.fileNameEndings.contains(where: program.name(of: parameter).lowercased().hasSuffix)
    }
    search.judge = { [program, label = program.symbol("string")] visit in
      // What is joined to a path and then parsed as an address is a web address.
      if visit.facts.isSuperset(of: [.joinedToPath, .parsedAsAddress]) { return .stop }
      let operation: Instruction.Operation = program[visit.value].operation
      // `NSString.lastPathComponent` lets `..` through, which is enough to delete the parent folder.
      if deletesLeaf, operation == .cast, visit.facts.contains(.leafOnly), !visit.facts.contains(.notParent) {
        return .learn(.decoded)
      }
      let isAddress: Bool =
        operation == .call && label.exists && program.operands(of: visit.value).contains { $0.label == label }
        && program.resolver.resolve(visit.value).name == "URL"
      return isAddress && !visit.facts.contains(.joinedToPath) ? .learn(.parsedAsAddress) : .proceed
    }
    return search
  }

  /// Nil where the path is the ordinary handling of a web address, or of a document that the user chose.
  private func assumptions(of origin: Origin, at sink: Sink) -> Assumptions? {
    if origin.kind == .openParameter { return [] }
    if origin.facts.contains(.parsedAsAddress) {
      // What a server names by a whole address is on the web, and `Data(contentsOf:)` loads that too.
      let isDirect: Bool =
        origin.kind == .source(.scriptMessage) || (origin.kind == .source(.link) && origin.facts.contains(.decoded))
      guard isDirect, !sinks.isSink(sink.use, of: .request), !origin.facts.contains(.joinedToPath) else { return nil }
      return origin.assumptions.doubt > 0 ? [.fileAddress] : []
    }
    let isLeaf: Bool =
      origin.facts.contains(.leafOnly)
      && !origin.route.contains { apis.transfers(of: $0).contains { $0.row.grants?.contains(.decoded) == true } }
    if isLeaf, sink.values.count == 2, origin.route.contains(where: { slices.isSame($0, as: sink.values[0]) }) {
      return nil
    }
    if sinks.isSink(sink.use, of: .request), startsOnTheWeb(origin) { return nil }
    if origin.kind == .source(.link), !origin.facts.contains(.decoded), !placement.isAppended(origin) { return nil }
    if origin.kind == .source(.pasteboard), !placement.isAppended(origin) { return nil }
    if origin.kind == .source(.typing), isLeaf || !placement.isAppended(origin) { return nil }
    // In an app that opens documents, a link's last component is the name of the file that was handed over.
    if isLeaf, origin.kind == .source(.link),
      program.product.infoLists.contains(where: { $0["CFBundleDocumentTypes"] != nil })
    {
      return [.notADocument]
    }
    return isGluedToPrefix(origin) ? [.folderExists] : origin.facts.contains(.leafOnly) ? [.encodedSlash] : []
  }

  /// Whether the value is appended to a web address.
  private func startsOnTheWeb(_ origin: Origin) -> Bool {
    origin.route.filter(placement.isJoin).contains { join in
      let start: Value? =
        program[join].operation == .template ? program.arguments(of: join).first : program[join].base.ifExists
      return start.map { !origin.route.contains($0) && slices.names(in: $0).contains { $0.hasPrefix("http") } } == true
    }
  }

  /// Behind `cover-`, a `..` only leads out through a folder of that name.
  private func isGluedToPrefix(_ origin: Origin) -> Bool {
    zip(origin.route, origin.route.dropFirst()).contains { part, text in
      guard program[text].operation == .template,
        let before = program.arguments(of: text).prefix(while: { $0 != part }).last
      else { return false }
      return folding.text(of: before).pattern.last.map { $0 != "/" && $0 != ConstantText.gap } == true
    }
  }
}
