import Foundation
import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeModel
import ShrikeProject
import ShrikeSemantics

/// Reports sensitive files, and databases, that get no Data Protection class.
struct FileProtectionMissing: Rule {
  private static let harmlessPlaces: Set<String> = Set(
    words:
      "cachesDirectory CachesDirectory Bundle :memory: inMemory NSInMemoryStoreType SQLITE_OPEN_READONLY readonly temporary"
  )

  let id: RuleID = "file-protection-missing"

  func check(_ flow: Flow, report: Reporter) {
    let product: Product = flow.program.product
    let hasDefault: Bool = product.entitlements.contains {
      ProtectionClass($0[FileProtectionWeak.entitlement]?.value.string) == .complete
    }
    guard product.mayRunOnIOS, !hasDefault else { return }
    let protected: ProtectedFiles = ProtectedFiles(in: flow)
    let finder: LeakFinder = LeakFinder(Set(Sensitivity.Category.allCases), in: flow)
    for sink in flow.sinks(.fileContents) where !protected.covers(sink.file) {
      let consequence: String = "is written with no protection class, so it stays readable after the first unlock"
      let supplies: [Supply<Leak>] = finder.leaks(at: sink)
      for supply in supplies where !mayHaveClass(sink, under: flow.chain(through: supply.calls), in: flow) {
        report.at(
          supply, from: supply.evidence.origin,
          Verdict("\(supply.evidence.phrase) and \(consequence)", fix: fix(for: sink, in: flow)))
      }
      guard supplies.isEmpty, !mayHaveClass(sink, under: .any, in: flow),
        let topic = flow.topic(ofStoring: sink.values, in: sink.file, at: sink.use),
        sink.values.contains(where: { finder.hasContent($0, under: .any) })
      else { continue }
      let message: String = "'\(topic.name)' suggests \(topic.sensitivity.category.noun), which \(consequence)"
      report.at(sink.use, Verdict(message, confidence: .medium, fix: fix(for: sink, in: flow)))
    }
    let encryptedFiles: Set<Int> = flow.filesWithEncryptedSQLite()
    for sink in flow.sinks(.databaseFile)
    where needsClass(database: sink, encryptedFiles: encryptedFiles, in: flow) && !protected.covers(sink.file) {
      let topic: Leak? = flow.topic(ofStoring: [], in: sink.file, at: sink.use)
      let content: String =
        topic.map { "'\($0.name)' suggests \($0.sensitivity.category.noun), and this database" } ?? "this database"
      let message: String = "\(content) has no protection class, so it stays readable after the first unlock"
      report.at(sink.use, Verdict(message, severity: topic == nil ? .low : nil, confidence: .medium))
    }
  }

  /// Whether the call names a class, or takes options that cannot be seen. A weak class is another rule's finding.
  private func mayHaveClass(_ sink: Sink, under chain: CallChain, in flow: Flow) -> Bool {
    sink.options.flatMap { options in
      flow.protectionKeys(of: options).flatMap { flow.constants(of: options, key: $0, under: chain) }
    }
    .contains { $0.kind == .unknown || ProtectionClass($0.constant) != nil }
  }

  private func needsClass(database sink: Sink, encryptedFiles: Set<Int>, in flow: Flow) -> Bool {
    let names: [String] =
      (flow.program.arguments(of: sink.use)).flatMap(flow.mentions)
      + flow.program.operands(of: sink.use).map { flow.program.text($0.label) }
    guard sink.file != nil, !names.contains(where: { Self.harmlessPlaces.contains($0) || ProtectionClass($0) != nil })
    else { return false }
    guard flow.program.resolve(sink.use).name.hasPrefix("NSPersistent") else {
      return !encryptedFiles.contains(flow.program.file(of: sink.use))
        && !flow.protectionSinks().contains { flow.program.name(of: $0.use) == "open" }
    }
    // A container's class is set on its store descriptions, which may be made anywhere.
    return !flow.protectionSinks().contains { $0.key != nil && $0.file == nil }
      && !flow.sinks(.completeProtection).contains { flow.program.name(of: $0.use) == "protect" }
  }

  /// Adds the Complete option to `Data.write(to:)`; the other ways of writing take no such option.
  private func fix(for sink: Sink, in flow: Flow) -> Fix? {
    let program: Program = flow.program
    guard program.name(of: sink.use) == "write", let file = program.argument("to", of: sink.use),
      program.argument("atomically", of: sink.use) == nil,
      sink.values.allSatisfy({ program.type(of: $0).externalName == "Data" })
    else { return nil }
    let option: String = ".completeFileProtection"
    func inserting(_ text: String, at offset: Int) -> Fix.Edit {
      Fix.Edit(span: Span(path: program.span(of: file).path, start: offset, end: offset), replacement: text)
    }
    var edits: [Fix.Edit] = [inserting(", options: \(option)", at: program.span(of: sink.use).end - 1)]
    if let options = sink.options.first {
      let span: Span = program.span(of: options)
      guard program[options].operation == .array || program[options].form == .leadingDot else { return nil }
      let separator: String = program[options].operands.isEmpty ? "" : ", "
      edits =
        program[options].operation == .array
        ? [inserting(option + separator, at: span.start + 1)]
        : [inserting("[", at: span.start), inserting(", \(option)]", at: span.end)]
    }
    return Fix(summary: "Write with \(option)", edits: edits)
  }
}
