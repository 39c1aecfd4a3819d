/// Something that the user should know about a scan but that does not stop it, such as a file that was skipped.
package struct Problem: Hashable, Comparable, Codable, Sendable {
  /// The file's path as it is shown to the user.
  package let path: String
  package let line: Int?
  /// The cause and its consequence, as a phrase with no full stop.
  package let reason: String

  package init(path: String, line: Int? = nil, reason: String) {
    self.path = path
    self.line = line
    self.reason = reason
  }

  package static func < (lhs: Problem, rhs: Problem) -> Bool {
    (lhs.path, lhs.line ?? 0, lhs.reason) < (rhs.path, rhs.line ?? 0, rhs.reason)
  }
}
