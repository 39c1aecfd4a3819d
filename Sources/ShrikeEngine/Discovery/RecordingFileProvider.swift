import Foundation
import ShrikeModel
import ShrikeProject

/// A view of a tree that notes each question and hashes each answer. Work that reads nothing else gives the same result
/// again for as long as the same questions get the same answers.
final class RecordingFileProvider: FileProvider, @unchecked Sendable {
  struct Record: Codable, Sendable {
    fileprivate var methods: [Method] = []
    fileprivate var paths: [String] = []
    fileprivate var limits: [Int] = []
    fileprivate var repositories: [String?] = []
    /// The hash of each answer, one after the other.
    fileprivate var answers: Data = Data()

    /// Whether `provider` gives all the same answers. It stops at the first that differs, as the work itself might
    /// never have asked the later questions.
    func holds(for provider: any FileProvider) -> Bool {
      let again = RecordingFileProvider(provider)
      var (limits, repositories): (ArraySlice<Int>, ArraySlice<String?>) = (limits[...], repositories[...])
      var rest: Data = answers
      for (method, path) in zip(methods, paths) {
        switch method {
        case .kind: _ = try? again.kind(at: path)
        case .list: _ = try? again.list(path)
        case .read: _ = try? again.read(path, limit: limits.popFirst() ?? 0)
        case .realPath: _ = again.realPath(of: path)
        case .startsApp: _ = again.startsApp(at: path)
        case .ignoredPaths: _ = try? again.ignoredPaths(below: path, repository: repositories.popFirst() ?? nil)
        }
        guard rest.starts(with: again.lastAnswer) else { return false }
        rest = rest.dropFirst(again.lastAnswer.count)
      }
      return true
    }
  }

  fileprivate enum Method: Int, Codable {
    case kind, list, read, realPath, ignoredPaths, startsApp
  }

  private let base: any FileProvider
  /// Guards the properties below, and keeps the parts of each question together.
  private let lock: NSLock = NSLock()
  private var questions: Record = Record()
  private var lastAnswer: [UInt8] = []

  init(_ base: any FileProvider) {
    self.base = base
  }

  var record: Record { lock.withLock { questions } }

  func kind(at path: String) throws(FileError) -> FileKind {
    try noting(.kind, path, Result { () throws(FileError) in try base.kind(at: path) }) { [Self.code(of: $0)] }
  }

  func list(_ folder: String) throws(FileError) -> [FolderEntry] {
    // The same entries in another order only cost a new search.
    try noting(.list, folder, Result { () throws(FileError) in try base.list(folder) }) { entries in
      entries.reduce(into: []) { bytes, entry in
        bytes += entry.name.utf8
        bytes += [0, Self.code(of: entry.kind), entry.isLink ? 1 : 0]
      }
    }
  }

  func read(_ path: String, limit: Int) throws(FileError) -> [UInt8] {
    try noting(.read, path, limit: limit, Result { () throws(FileError) in try base.read(path, limit: limit) }) { $0 }
  }

  func realPath(of path: String) -> String? {
    noting(.realPath, path, Result<String?, Never>.success(base.realPath(of: path))) { Array(($0 ?? "").utf8) }
  }

  func startsApp(at path: String) -> Bool {
    noting(.startsApp, path, Result<Bool, Never>.success(base.startsApp(at: path))) { [$0 ? 1 : 0] }
  }

  func ignoredPaths(below folder: String, repository: String?) throws(GitError) -> Set<String> {
    let answer = Result { () throws(GitError) in try base.ignoredPaths(below: folder, repository: repository) }
    return try noting(.ignoredPaths, folder, repository: repository, answer) {
      Array($0.sorted().joined(separator: "\0").utf8)
    }
  }

  private func noting<Answer, Failure>(
    _ method: Method, _ path: String, limit: Int = 0, repository: String? = nil, _ answer: Result<Answer, Failure>,
    bytes: (Answer) -> [UInt8]
  ) throws(Failure) -> Answer {
    let (isFailure, content): (Bool, [UInt8]) =
      switch answer {
      case .success(let value): (false, bytes(value))
      case .failure(let error): (true, Array("\(error)".utf8))
      }
    var hasher = SHA256()
    hasher.update([isFailure ? 1 : 0])
    hasher.update(content)
    lock.withLock {
      questions.methods.append(method)
      questions.paths.append(path)
      if method == .read { questions.limits.append(limit) }
      if method == .ignoredPaths { questions.repositories.append(repository) }
      lastAnswer = hasher.finalize().bytes
      questions.answers.append(contentsOf: lastAnswer)
    }
    return try answer.get()
  }

  private static func code(of kind: FileKind) -> UInt8 { kind == .file ? 0 : kind == .folder ? 1 : 2 }
}
