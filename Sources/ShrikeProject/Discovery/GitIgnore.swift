/// The `.gitignore` rules in force in one folder. Git itself is not run, and a user's global rules are not read, so
/// every checkout gives the same answer.
struct GitIgnore {
  private struct Rule {
    let glob: Glob
    let isNegated: Bool
    /// The number of names in the absolute path of the rule's folder.
    let depth: Int
  }

  private var rules: [Rule] = []

  /// Adds the rules of one file, which stands in a folder that is `depth` names deep.
  mutating func add(_ file: [UInt8], depth: Int) {
    for line in SourceText(file).bytes.split(separator: .newline) where line.first != UInt8(ascii: "#") {
      let isNegated: Bool = line.first == UInt8(ascii: "!")
      var pattern: ArraySlice<UInt8> = line.dropFirst(isNegated ? 1 : 0)
      while pattern.last == .space, pattern.dropLast().last != UInt8(ascii: "\\") { pattern = pattern.dropLast() }
      rules.append(Rule(glob: Glob(pattern.text, expandsBraces: false), isNegated: isNegated, depth: depth))
    }
  }

  /// Drops the rules that would ignore all that is in the folder at `names`, which the user has asked for.
  mutating func spare(_ names: [String]) {
    rules.removeAll { $0.glob.matchesEverything(in: names.dropFirst($0.depth)) }
  }

  /// Whether the entry at the absolute path `names` is ignored. The last rule that matches decides.
  func ignores(_ names: [String], isFolder: Bool) -> Bool {
    rules.last { $0.glob.matchesExactly(names.dropFirst($0.depth), isFolder: isFolder) }?.isNegated == false
  }
}

/// The git repository around a scanned folder.
final class Repository {
  /// The absolute path of its working tree.
  let root: String
  private let provider: any FileProvider

  /// The tracked files and the folders that hold them, read when something is first ignored.
  private lazy var tracked: Set<String> = {
    var folder: String = Path.child(".git", of: root)
    // In a linked working tree or a submodule, `.git` is a file that names the folder.
    if let link = try? provider.read(folder), link.starts(with: "gitdir:".utf8) {
      folder = Path.join(root, link.dropFirst(7).trimmed.text)
    }
    var tracked: Set<String> = []
    for var path in GitIndex.paths(in: (try? provider.read(Path.child("index", of: folder))) ?? []) {
      while tracked.insert(path).inserted, path.utf8.contains(UInt8(ascii: "/")) { path = Path.parent(of: path) }
    }
    return tracked
  }()

  /// The nearest repository that holds the absolute path `folder`, if any does.
  init?(around folder: String, provider: any FileProvider) {
    let root: String? = Path.ancestry(of: folder).first { (try? provider.kind(at: Path.child(".git", of: $0))) != nil }
    guard let root else { return nil }
    self.root = root
    self.provider = provider
  }

  /// Whether git tracks the file at the absolute path `names`, or anything in that folder.
  func tracks(_ names: [String]) -> Bool {
    tracked.contains(names.dropFirst(Path.components(of: root).count).joined(separator: "/"))
  }

  /// The rules that the folders above `folder` impose on it.
  func rules(above folder: String) -> GitIgnore {
    var ignore: GitIgnore = GitIgnore()
    let local: [UInt8]? = try? provider.read(Path.join(root, ".git/info/exclude"))
    ignore.add(local ?? [], depth: Path.components(of: root).count)
    for ancestor in Path.ancestry(of: folder).dropFirst().reversed() where Path.contains(root, ancestor) {
      let file: [UInt8]? = try? provider.read(Path.child(".gitignore", of: ancestor))
      ignore.add(file ?? [], depth: Path.components(of: ancestor).count)
    }
    if folder != root { ignore.spare(Path.components(of: folder)) }
    return ignore
  }
}
