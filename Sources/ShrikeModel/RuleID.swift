/// The permanent name of a rule, such as `path-traversal`.
package struct RuleID: RawRepresentable, Hashable, Comparable, Codable, Sendable {
  package let rawValue: String

  package init(rawValue: String) {
    self.rawValue = rawValue
  }

  package static func < (lhs: RuleID, rhs: RuleID) -> Bool {
    lhs.rawValue < rhs.rawValue
  }
}

extension RuleID: ExpressibleByStringLiteral, CustomStringConvertible {
  package init(stringLiteral value: String) {
    self.init(rawValue: value)
  }

  package var description: String { rawValue }
}
