/// What a rule reports, before it is given lines and a fingerprint and is filtered into a finding.
package struct Detection: Hashable, Codable, Sendable {
  /// One step on the way from an origin to the dangerous operation.
  package struct Step: Hashable, Codable, Sendable {
    package let span: Span
    package let note: String
    /// Whether the value only changes hands here, as in "passed to" or "assigned to". Reports for people skip it.
    package let isMinor: Bool

    package init(span: Span, note: String, isMinor: Bool = false) {
      self.span = span
      self.note = note
      self.isMinor = isMinor
    }
  }

  /// A kind of data that reaches the operation, and where it enters the app.
  package struct Origin: Hashable, Codable, Sendable {
    /// Such as `link` or `password`. Baselines store it, so it must never change.
    package let kind: String
    /// Nil for sensitive data, which is named again every few steps and so has no one place.
    package let span: Span?

    package init(kind: String, span: Span? = nil) {
      self.kind = kind
      self.span = span
    }
  }

  package var rule: RuleID
  package var severity: Severity
  package var confidence: Confidence
  /// One plain sentence about this value. It never holds a secret.
  package var message: String
  /// What the caret points at.
  package var span: Span
  /// The statement around `span`, whose tokens enter the fingerprint; nil when the finding is about something absent.
  package var statement: Span?
  /// The enclosing declaration, such as `Downloads.save(_:as:)`, or the key path in a property list.
  package var declaration: String
  /// The dangerous operation's name, or what an absence finding is about.
  package var subject: String
  package var trace: [Step]
  /// Text that no output may show.
  package var secrets: [Span]
  /// More text that no output may show, such as a key's other parts. Unlike `secrets`, it stays in the fingerprint.
  package var concealed: [Span] = []
  /// All origins that are sure enough to be reported. The trace shows one of them. A detection of low confidence
  /// may have none listed, unless the scan shows low confidence.
  package var origins: Set<Origin> = []
  package var fix: Fix?
  /// A key that detections share when one edit settles them all, also across rules. It is hashed before it is shown,
  /// and should hold no line or offset, so that it outlasts edits.
  package var group: String?
  /// The guesses that it rests on, as sentences.
  package var assumptions: [String]

  package init(
    rule: RuleID, severity: Severity, confidence: Confidence, message: String, span: Span, statement: Span?,
    declaration: String, subject: String, trace: [Step] = [], secrets: [Span] = [], fix: Fix? = nil,
    group: String? = nil, assumptions: [String] = []
  ) {
    self.rule = rule
    self.severity = severity
    self.confidence = confidence
    self.message = message
    self.span = span
    self.statement = statement
    self.declaration = declaration
    self.subject = subject
    self.trace = trace
    self.secrets = secrets
    self.fix = fix
    self.group = group
    self.assumptions = assumptions
  }
}
