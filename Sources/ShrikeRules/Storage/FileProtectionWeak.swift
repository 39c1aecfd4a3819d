import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeModel
import ShrikeProject
import ShrikeSemantics

/// Reports Data Protection classes that leave a file readable while the device is locked.
struct FileProtectionWeak: Rule {
  static let entitlement: String = "com.apple.developer.default-data-protection"

  let id: RuleID = "file-protection-weak"

  func check(_ flow: Flow, report: Reporter) {
    let sinks: [Sink] = flow.protectionSinks()
    guard !sinks.isEmpty else { return }
    let secrets: FlowGraph = flow.graph(flow.secretSearch(Set(Sensitivity.Category.allCases)))
    for sink in sinks {
      for supply in sink.values.flatMap(flow.protectionKeys).flatMap({
        flow.supplies(of: sink, key: $0, constant: isWeak)
      }) {
        guard let name = supply.evidence.constant, let level = ProtectionClass(name) else { continue }
        // Writing options have no case called `none`; that one is an optional's.
        guard name != "none" || flow.program.name(of: sink.use) != "write" else { continue }
        let contents: [Value] = flow.sinks(.fileContents).first { $0.use == sink.use }?.values ?? []
        let isSensitive: Bool =
          contents.contains { secrets.origin(of: $0) != nil }
          || flow.topic(ofStoring: contents, in: sink.file, at: supply.anchor) != nil
        let stronger: String = ProtectionClass.completeSpelling(like: name)
        let fix: Fix? = flow.fix(replacing: supply.evidence, with: stronger, "Use \(stronger)")
        let message: String = "with '\(name)', this data can be read \(level.readability)"
        report.at(supply, Verdict(message, severity: severity(of: level, isSensitive: isSensitive), fix: fix))
      }
    }
  }

  func check(_ project: Project, catalog: Catalog, report: ListReporter) {
    for entry in project.entitlements.compactMap({ $0[Self.entitlement] }) {
      guard let level = ProtectionClass(entry.value.string), level != .complete else { continue }
      let edit: Fix.Edit = Fix.Edit(span: entry.value.span, replacement: "NSFileProtectionComplete")
      let fix: Fix? = edit.span.start < edit.span.end ? Fix(summary: "Use \(edit.replacement)", edits: [edit]) : nil
      let message: String = "with this default class, the app's files can be read \(level.readability)"
      report.at(entry, Verdict(message, severity: severity(of: level, isSensitive: false), fix: fix))
    }
  }

  private func isWeak(_ origin: Origin) -> Bool {
    ProtectionClass(origin.constant).map { $0 != .complete } ?? false
  }

  private func severity(of level: ProtectionClass, isSensitive: Bool) -> Severity {
    level == .unlessOpen ? .low : level == .none || isSensitive ? .high : .medium
  }
}
