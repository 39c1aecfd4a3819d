/// The flags that `#if` tests, as they are in the builds that ship.
package struct CompilationConditions: Hashable, Codable, Sendable {
  /// For a file that no project describes. Only `DEBUG` has a meaning that all of Apple's tools agree on.
  package static let unknown: CompilationConditions = CompilationConditions(isComplete: false)

  /// Nil for a flag that some of the builds set and others do not.
  private var values: [String: Bool?] = ["DEBUG": false]
  /// Whether all settings were in sight, so that a flag which they do not name is off.
  private let isComplete: Bool

  /// A flag in several of the sets takes the value of the last.
  init(off: Set<String> = [], possible: Set<String> = [], on: Set<String> = [], isComplete: Bool) {
    self.isComplete = isComplete
    for flag in off { values[flag] = false }
    for flag in possible where flag != "DEBUG" { values[flag] = .some(nil) }
    for flag in on { values[flag] = true }
  }

  /// What holds in all of `builds`. One that sets `DEBUG` counts only if all do: beside others, it is for testers.
  init(merging builds: [CompilationConditions]) {
    let releases: [CompilationConditions] = builds.filter { $0.isSet("DEBUG") != true }
    let shipping: [CompilationConditions] = releases.isEmpty ? builds : releases
    isComplete = !shipping.isEmpty && shipping.allSatisfy(\.isComplete)
    for flag in Set(shipping.flatMap(\.values.keys)) {
      let answers: Set<Bool?> = Set(shipping.map { $0.isSet(flag) })
      values[flag] = answers.count == 1 ? answers.first : .some(nil)
    }
  }

  /// Whether `flag` is set; nil if that differs between builds or is not known.
  package func isSet(_ flag: String) -> Bool? {
    if let value = values[flag] { return value }
    // The compiler sets names such as `$Embedded` and `_endian` itself.
    return isComplete && !flag.hasPrefix("$") && !flag.hasPrefix("_") ? false : nil
  }

  /// Text that is equal only for equal conditions.
  package var cacheKey: String {
    "\(isComplete) " + values.map { "\($0)=\($1.map(String.init) ?? "?")" }.sorted().joined(separator: " ")
  }

  /// The flags that compiler arguments set, as `-DNAME` or `-D NAME`. Those after `-Xcc` are for C.
  static func flags(inArguments arguments: [String]) -> Set<String> {
    var flags: Set<String> = []
    for (previous, argument) in zip([""] + arguments, arguments) where previous != "-Xcc" {
      if previous == "-D" {
        flags.insert(argument)
      } else if argument.hasPrefix("-D"), argument != "-D" {
        flags.insert(String(argument.dropFirst(2).drop { $0 == " " }))
      }
    }
    return flags
  }
}
