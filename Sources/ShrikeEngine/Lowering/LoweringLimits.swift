/// The limits on the way from a Swift file to its IR. The limit on a file's size is in `InputLimits`.
package enum LoweringLimits {
  /// Brackets, interpolations, generic arguments and `#if` within each other. The parser looks ahead to the end of each
  /// level, so its time grows with the square of this.
  package static let nesting: Int = 256

  /// Square brackets that each open the first element of the one around them, as in `[[[`. The parser tries each as a
  /// type twice over, so every level doubles its time.
  package static let leadingBrackets: Int = 12

  /// Tokens in one statement, leaving aside what its brackets hold. A chain of calls, operators or `else if` is as
  /// deep as it is long, and both the parser and the lowering recurse into it.
  package static let statementTokens: Int = 20_000

  /// The processor time after which a file is given up, for slow shapes that the limits above do not foresee. It is
  /// the only limit that depends on the machine; ordinary code at the limit of size needs about 5 s.
  package static let secondsPerFile: Int = 7

  /// The stack of a thread that parses. Only the pages that are touched take memory.
  package static let stackBytes: Int = 1 << 30

  /// The cache on disk, beyond which the entries that were used longest ago are removed.
  package static let cacheBytes: Int = 512 << 20
}
