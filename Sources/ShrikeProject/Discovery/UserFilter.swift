/// The user's include and exclude globs, made ready for the entries below one root.
struct UserFilter {
  /// A glob, and the number of names in the absolute path that it starts at.
  private typealias Anchored = (glob: Glob, depth: Int)

  private let include: [Anchored]
  private let exclude: [Anchored]

  /// A filter for the folder at the absolute path `root`.
  init(_ options: DiscoveryOptions, root: String, provider: any FileProvider) {
    let rootNames: [String] = Path.components(of: root)
    func anchored(_ glob: Glob) -> [Anchored] {
      let base: String = provider.realPath(of: glob.base ?? ".") ?? "/"
      var ways: [Anchored] = []
      if glob.base == nil || !Path.contains(base, root) { ways.append((glob, rootNames.count)) }
      if Path.contains(base, root) { ways.append((glob, Path.components(of: base).count)) }
      // A pattern may also be a path as the shell completes it: absolute, or leading out of the base.
      if Path.isAbsolute(glob.pattern) || glob.pattern.hasPrefix("../") || !Path.contains(base, root) {
        ways.append((Glob(Path.join(base, glob.pattern)), 0))
      }
      return ways
    }
    include = options.include.flatMap(anchored)
    // A root is scanned because it was named, even if a glob covers the whole of it.
    exclude = options.exclude.flatMap(anchored).filter {
      $0.depth == rootNames.count || !$0.glob.matchesEverything(in: rootNames.dropFirst($0.depth))
    }
  }

  /// Whether the entry at the absolute path `names` is left out.
  func excludes(_ names: [String], isFolder: Bool) -> Bool {
    exclude.contains { glob, depth in
      glob.matchesExactly(names.dropFirst(depth), isFolder: isFolder)
        || (isFolder && glob.matchesEverything(in: names.dropFirst(depth)))
    }
  }

  /// Whether the file at the absolute path `names` is wanted.
  func includes(_ names: [String]) -> Bool {
    include.isEmpty || include.contains { $0.glob.matches(names.dropFirst($0.depth).joined(separator: "/")) }
  }
}
