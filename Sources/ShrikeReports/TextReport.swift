import ShrikeModel

/// Findings as a compiler's diagnostics: the place, the line with a caret, the steps, and what to write instead.
struct TextReport {
  let report: Report

  var text: String {
    report.result.findings.map { (heading(of: $0) + steps(of: $0) + advice(on: $0) + [""]).asLines }.joined()
  }

  private var style: TerminalStyle { report.style }

  private func heading(of finding: Finding) -> [String] {
    let ink: TerminalStyle.Ink = finding.severity.ink
    let doubt: String = finding.confidence == .high ? "" : " (\(finding.confidence) confidence)"
    let parts: [String] = [
      style(finding.location.label + ":", .bold), style("\(finding.severity):", ink),
      style(finding.message.inert, .bold), style("[\(finding.rule)]" + doubt, .faint),
    ]
    let title: String = parts.joined(separator: " ")
    guard let snippet: Snippet = report.snippet(at: finding.location) else { return [title] }
    let number: String = "  \(finding.location.line)"
    let margin: String = String(repeating: " ", count: number.count)
    return [
      title,
      style(number + " | ", .faint) + snippet.text,
      style(margin + " | ", .faint) + snippet.padding + style(snippet.underline, ink),
    ]
  }

  private func steps(of finding: Finding) -> [String] {
    var lines: [String] = []
    var shown: Location = finding.location
    for (index, step) in finding.trace.enumerated() {
      lines.append("  \(style("\(index + 1).", .bold)) \(step.location.label): \(step.note.inert)")
      // A line that was shown just above, or at the top, is not shown again.
      let isRepeat: Bool = [shown, finding.location].contains {
        ($0.path, $0.line) == (step.location.path, step.location.line)
      }
      if !isRepeat, let snippet: Snippet = report.snippet(at: step.location) {
        lines.append(style("     | " + snippet.trimmed, .faint))
      }
      shown = step.location
    }
    return lines
  }

  private func advice(on finding: Finding) -> [String] {
    let help: String? = report.guide(for: finding).map { "  \(style("help:", .green)) \($0.remedy)" }
    let fix: String? = finding.detection.fix.map { "  \(style("fix:", .green)) \($0.summary.inert) (`shrike fix`)" }
    return [help, fix].compactMap { $0 }
  }
}
