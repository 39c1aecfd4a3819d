/// The limits on what is read, each far above real projects. Input beyond one is refused by name; the rest is scanned.
package enum InputLimits {
  /// Swift files. The parser takes over a second for each megabyte, and a running parse cannot be stopped.
  package static let swiftFileBytes: Int = 3 << 20

  /// Project files, property lists and storyboards. The project file of a very large app has a few megabytes.
  package static let projectFileBytes: Int = 32 << 20

  /// Nesting in a property list or manifest. Their readers recurse, and must fit a thread's default stack.
  package static let valueDepth: Int = 64

  /// Values in one property list. A binary list can name one value many times over, so its size bounds nothing.
  package static let propertyValues: Int = 2_000_000

  /// Build settings that refer to settings, and xcconfig files that include xcconfig files.
  package static let settingDepth: Int = 16

  /// The work spent on the `$(VARIABLES)` of one setting or list, in bytes, as each level can multiply the text.
  package static let expansionBytes: Int = 1 << 18

  /// Targets in one project file or manifest, each of which may depend on all the others.
  package static let targets: Int = 2_000

  /// Folders within folders.
  package static let folderDepth: Int = 128

  /// The patterns that the braces of one glob stand for.
  package static let globAlternatives: Int = 256
}
