/// A mechanical change that removes a finding.
package struct Fix: Hashable, Sendable {
  /// Text to put in place of a span; an empty span makes it an insertion.
  package struct Edit: Hashable, Sendable {
    package let span: Span
    package let replacement: String

    package init(span: Span, replacement: String) {
      self.span = span
      self.replacement = replacement
    }
  }

  /// What the change does, as an imperative phrase.
  package let summary: String
  package let edits: [Edit]

  package init(summary: String, edits: [Edit]) {
    self.summary = summary
    self.edits = edits
  }
}
