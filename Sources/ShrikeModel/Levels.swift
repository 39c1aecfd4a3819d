/// How bad a true finding is.
package enum Severity: String, CaseIterable, Comparable, Codable, Sendable {
  case low, medium, high, critical

  package static func < (lhs: Severity, rhs: Severity) -> Bool {
    allCases.drop { $0 != lhs }.dropFirst().contains(rhs)
  }
}

/// How sure the analysis is that a finding is true.
package enum Confidence: String, CaseIterable, Comparable, Codable, Sendable {
  case low, medium, high

  package static func < (lhs: Confidence, rhs: Confidence) -> Bool {
    allCases.drop { $0 != lhs }.dropFirst().contains(rhs)
  }
}
