/// What a path names, once symbolic links are followed.
package enum FileKind: Hashable, Sendable {
  case file
  case folder
  /// A pipe, socket or device, or a link that leads nowhere. It is never opened.
  case other
}

/// One name in a folder.
package struct FolderEntry: Hashable, Sendable {
  package let name: String
  package let kind: FileKind
  package let isLink: Bool

  package init(name: String, kind: FileKind, isLink: Bool = false) {
    self.name = name
    self.kind = kind
    self.isLink = isLink
  }
}

/// Why a file or folder could not be used.
package struct FileError: Error, Hashable, Sendable, CustomStringConvertible {
  package let path: String
  /// The cause, in lower case and without the path.
  package let reason: String

  package init(path: String, reason: String) {
    self.path = path
    self.reason = reason
  }

  /// The error for a path that names nothing.
  package static func missing(_ path: String) -> FileError {
    FileError(path: path, reason: "no such file or folder")
  }

  /// The error for a file of more than `limit` bytes.
  package static func tooLarge(_ path: String, limit: Int) -> FileError {
    let size: String = limit >= 1 << 20 ? "\(limit >> 20) MB" : "\(limit) bytes"
    return FileError(path: path, reason: "larger than the limit of \(size)")
  }

  package var description: String { "\(path): \(reason)" }
}

/// A tree of files: the disk, a git revision, git's index or a test's fixture.
///
/// Paths use `/` and are relative to the working directory, which is `.`, or absolute.
package protocol FileProvider: Sendable {
  /// What is at `path`.
  func kind(at path: String) throws(FileError) -> FileKind

  /// The entries of a folder, in any order.
  func list(_ folder: String) throws(FileError) -> [FolderEntry]

  /// A regular file's content; a file of more than `limit` bytes is refused.
  func read(_ path: String, limit: Int) throws(FileError) -> [UInt8]

  /// Bytes that are the same at a later time only if the file and its content are. Nil if it has to be read to tell.
  func version(of path: String) -> [UInt8]?

  /// The absolute path with every link resolved, or nil if there is none. The other methods accept the result.
  func realPath(of path: String) -> String?

  /// The absolute paths below `folder` that git ignores. `repository` is the top of its work tree, if it is in one.
  func ignoredPaths(below folder: String, repository: String?) throws(GitError) -> Set<String>

  /// Whether a Swift file holds an app's entry point. As a question of its own, a record of it outlasts other edits.
  func startsApp(at path: String) -> Bool
}

extension FileProvider {
  package func version(of path: String) -> [UInt8]? { nil }

  /// None, as in a revision or the index, where git tracks every file.
  package func ignoredPaths(below folder: String, repository: String?) throws(GitError) -> Set<String> { [] }

  /// The top of the nearest git work tree that holds the absolute path `folder`.
  func repository(around folder: String) -> String? {
    Path.ancestry(of: folder).first { (try? kind(at: Path.child(".git", of: $0))) != nil }
  }

  /// Whether a folder has a Swift file at any depth. Links are not followed.
  func holdsSwift(_ folder: String, depth: Int = 0) -> Bool {
    depth < InputLimits.folderDepth
      && ((try? list(folder)) ?? []).contains { entry in
        guard entry.kind == .folder else { return FoundFile.Kind(name: entry.name) == .swift }
        return !entry.isLink && !entry.name.hasPrefix(".")
          && holdsSwift(Path.child(entry.name, of: folder), depth: depth + 1)
      }
  }

  /// A regular file's content, whatever kind of input it is.
  package func read(_ path: String) throws(FileError) -> [UInt8] {
    try read(path, limit: InputLimits.projectFileBytes)
  }
}
