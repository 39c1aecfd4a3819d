/// A tree in which some files have other content, or are new: fixes that are being tried, or an editor's unsaved text.
package struct OverlayFileProvider: FileProvider {
  private let base: any FileProvider
  /// By real path.
  private let contents: [String: [UInt8]]
  /// The real paths of the files that `base` lacks.
  private let added: Set<String>
  /// The versions of the files that are covered, which know them under any path.
  private let covered: Set<[UInt8]>

  /// The path of a new file must be absolute and without links, and its folder must exist.
  package init(_ contents: [String: [UInt8]], over base: any FileProvider) {
    self.base = base
    self.contents = Dictionary(contents.map { (base.realPath(of: $0.key) ?? $0.key, $0.value) }) { first, _ in first }
    added = Set(contents.keys.filter { base.realPath(of: $0) == nil })
    covered = Set(contents.keys.compactMap(base.version))
  }

  package func ignoredPaths(below folder: String, repository: String?) throws(GitError) -> Set<String> {
    try base.ignoredPaths(below: folder, repository: repository)
  }

  package func kind(at path: String) throws(FileError) -> FileKind {
    addedPath(for: path) == nil ? try base.kind(at: path) : .file
  }

  package func list(_ folder: String) throws(FileError) -> [FolderEntry] {
    let real: String? = added.isEmpty ? nil : base.realPath(of: folder)
    return try base.list(folder)
      + added.filter { Path.parent(of: $0) == real }.map { FolderEntry(name: Path.name(of: $0), kind: .file) }
  }

  package func realPath(of path: String) -> String? { base.realPath(of: path) ?? addedPath(for: path) }

  package func read(_ path: String, limit: Int) throws(FileError) -> [UInt8] {
    guard !contents.isEmpty, let content: [UInt8] = realPath(of: path).flatMap({ contents[$0] }) else {
      return try base.read(path, limit: limit)
    }
    guard content.count <= limit else { throw FileError.tooLarge(path, limit: limit) }
    return content
  }

  package func version(of path: String) -> [UInt8]? {
    base.version(of: path).flatMap { covered.contains($0) ? nil : $0 }
  }

  private func addedPath(for path: String) -> String? {
    guard !added.isEmpty, let folder: String = base.realPath(of: Path.parent(of: path)) else { return nil }
    let real: String = Path.child(Path.name(of: path), of: folder)
    return added.contains(real) ? real : nil
  }
}
