import ShrikeFlow
import ShrikeGuides
import ShrikeIR
import ShrikeModel
import ShrikeProject
import ShrikeSemantics

/// Gathers detections, and keeps one for each rule and statement.
final class Collector {
  private struct Key: Hashable {
    let rule: RuleID
    let place: Span
  }

  private var best: [Key: Detection] = [:]

  func add(_ detection: Detection) {
    // Each secret literal has to be masked and replaced by itself, also among several in one statement.
    let key: Key = Key(
      rule: detection.rule, place: detection.secrets.isEmpty ? detection.statement ?? detection.span : detection.span)
    if let other = best[key], (other.confidence, other.severity) >= (detection.confidence, detection.severity) {
      return
    }
    best[key] = detection
  }

  func merged() -> [Detection] {
    best.values.sorted { ($0.span, $0.rule, $0.message) < ($1.span, $1.rule, $1.message) }
  }
}

/// What a rule says about one finding, apart from where it is.
struct Verdict {
  let message: String
  /// The guide's, unless stated.
  var severity: Severity?
  var confidence: Confidence = .high
  var secrets: [Span] = []
  var fix: Fix?

  init(
    _ message: String, severity: Severity? = nil, confidence: Confidence = .high, secrets: [Span] = [], fix: Fix? = nil
  ) {
    (self.message, self.severity, self.confidence, self.secrets, self.fix) = (
      message, severity, confidence, secrets, fix
    )
  }
}

/// Takes one rule's findings in the code of one product.
struct Reporter {
  let rule: RuleID
  let flow: Flow
  let project: Project
  let collector: Collector

  /// Reports an instruction. The trace runs from `origin` to it, and the finding is no surer than that origin.
  func at(_ use: Value, from origin: Origin? = nil, _ verdict: Verdict) {
    add(anchor: use, sink: use, steps: origin.map(flow.trace(of:)) ?? [], origin: origin, verdict)
  }

  /// Reports the caller that supplies a sink through the app's wrappers.
  func at(_ supply: Supply<Origin>, _ verdict: Verdict) {
    at(supply, from: supply.evidence, verdict)
  }

  /// `later` are steps after the sink, such as the call that saves a changed object.
  func at<Evidence>(_ supply: Supply<Evidence>, from origin: Origin?, later: [Detection.Step] = [], _ verdict: Verdict)
  {
    let steps: [Detection.Step] = origin.map(flow.trace(of:)) ?? flow.trace(ofCalls: supply.calls.reversed())
    add(anchor: supply.anchor, sink: supply.sink, steps: steps, later: later, origin: origin, verdict)
  }

  /// Reports an instruction with a trace that the rule put together.
  func at(_ use: Value, steps: [Detection.Step], _ verdict: Verdict) {
    add(anchor: use, sink: .absent, steps: steps, origin: nil, verdict)
  }

  /// Reports a declaration that lacks something. `subject` tells it from others in the fingerprint.
  func at(declaration span: Span, named subject: String, steps: [Detection.Step], _ verdict: Verdict) {
    collector.add(
      Detection(rule, verdict, at: span, statement: nil, declaration: subject, subject: subject, trace: steps))
  }

  private func add(
    anchor: Value, sink: Value, steps: [Detection.Step], later: [Detection.Step] = [], origin: Origin?,
    _ verdict: Verdict
  ) {
    let program: Program = flow.program
    var verdict: Verdict = verdict
    verdict.confidence = min(verdict.confidence, origin?.confidence ?? .high)
    if flow.isOnlyForDebugging(anchor) { verdict.confidence = .low }
    var trace: [Detection.Step] = steps
    if sink.exists, !trace.isEmpty {
      let last: Detection.Step = Detection.Step(span: program.span(of: sink), note: "reaches '\(name(of: sink))'")
      if let end = trace.last?.span, trace.count > 1, end.path == last.span.path,
        (last.span.start..<last.span.end).contains(end.start)
      {
        trace.removeLast()
      }
      trace.append(last)
    }
    collector.add(
      Detection(
        rule, verdict, at: program.span(of: anchor),
        statement: program.span(program[anchor].statement, inFile: program.file(of: anchor)),
        declaration: program.title(of: program.outermostFunction(of: anchor)),
        subject: name(of: sink.exists ? sink : anchor), trace: trace + later))
  }

  private func name(of use: Value) -> String {
    let instruction: Instruction = flow.program[use]
    return instruction.operation == .literal || !instruction.name.exists
      ? "\(instruction.operation)" : flow.program.name(of: use)
  }
}

/// Takes one rule's findings in property lists.
struct ListReporter {
  let rule: RuleID
  let collector: Collector

  /// Reports an entry; `parents` are the keys that lead to it.
  func at(_ entry: PropertyEntry, under parents: [String] = [], _ verdict: Verdict) {
    let isApart: Bool = entry.value.span.path == entry.keySpan.path && entry.value.span != entry.keySpan
    let trace: [Detection.Step] = isApart ? [Detection.Step(span: entry.value.span, note: "its value is set here")] : []
    let declaration: String = (parents + [entry.key]).joined(separator: ".")
    collector.add(
      Detection(
        rule, verdict, at: entry.keySpan, statement: nil, declaration: declaration, subject: entry.key, trace: trace))
  }
}

extension Detection {
  fileprivate init(
    _ rule: RuleID, _ verdict: Verdict, at span: Span, statement: Span?, declaration: String, subject: String,
    trace: [Step]
  ) {
    self.init(
      rule: rule, severity: verdict.severity ?? Guides.guide(for: rule)?.severity ?? .medium,
      confidence: verdict.confidence,
      message: verdict.message, span: span, statement: statement, declaration: declaration, subject: subject,
      trace: trace,
      secrets: verdict.secrets, fix: verdict.fix)
  }
}
