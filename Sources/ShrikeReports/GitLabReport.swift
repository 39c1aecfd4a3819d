import ShrikeModel

/// GitLab's Code Quality report, which merge requests show in a widget and in the diff.
struct GitLabReport {
  let result: ScanResult

  var document: JSON { .array(result.findings.map(issue)) }

  private func issue(for finding: Finding) -> JSON {
    let lines: JSON = ["begin": .integer(finding.location.line), "end": .integer(finding.location.endLine)]
    return [
      "description": .string(finding.message),
      "check_name": .string(finding.rule.rawValue),
      "fingerprint": .string(finding.fingerprint),
      "severity": .string(name(of: finding.severity)),
      "categories": ["Security"],
      "location": ["path": .string(finding.location.path), "lines": lines],
    ]
  }

  private func name(of severity: Severity) -> String {
    switch severity {
    case .critical: "blocker"
    case .high: "critical"
    case .medium: "major"
    case .low: "minor"
    }
  }
}
