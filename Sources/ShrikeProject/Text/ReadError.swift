/// Why one of the readers gave up on a file.
package struct ReadError: Error, Hashable, Sendable {
  /// Where in the decoded text.
  package let offset: Int
  package let reason: String

  init(_ reason: String, at offset: Int) {
    self.offset = offset
    self.reason = reason
  }

  /// The error for values nested beyond the limit.
  static func tooDeep(at offset: Int) -> ReadError {
    ReadError("nested deeper than the limit of \(InputLimits.valueDepth)", at: offset)
  }

  /// The error for a list with more values than the limit.
  static func tooManyValues(at offset: Int) -> ReadError {
    ReadError("more values than the limit of \(InputLimits.propertyValues)", at: offset)
  }

  /// The error for a project file or manifest with more targets than the limit.
  static let tooManyTargets: ReadError = ReadError("more targets than the limit of \(InputLimits.targets)", at: 0)
}
