/// The lowest severity that fails a scan.
package enum Gate: String, CaseIterable, Codable, Sendable {
  case critical, high, medium, low, never

  /// Whether `finding` is bad enough to fail the scan.
  package func stops(_ finding: Finding) -> Bool {
    Severity(rawValue: rawValue).map { finding.severity >= $0 } ?? false
  }
}
