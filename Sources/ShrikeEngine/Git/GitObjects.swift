import Foundation
import ShrikeProject

/// Reads the files that a repository stores, through one `git cat-file` that starts when it is first needed.
final class GitObjects: @unchecked Sendable {
  private let git: Git
  /// Guards everything below: a request and its reply must not interleave with another thread's.
  private let lock: NSLock = NSLock()
  private let requests: Pipe = Pipe()
  private let replies: Pipe = Pipe()
  private var process: Process?
  private var failure: FileError?

  init(git: Git) {
    self.git = git
  }

  deinit {
    try? requests.fileHandleForWriting.close()
    try? replies.fileHandleForReading.close()
  }

  /// The first file that git could not read. A scan that lacks it is not valid.
  var firstFailure: FileError? { lock.withLock { failure } }

  /// The content of the blob `id`; `path` names it in errors.
  func read(_ id: String, path: String, limit: Int) throws(FileError) -> [UInt8] {
    lock.lock()
    defer { lock.unlock() }
    if let failure { throw failure }
    guard let size: Int = request(id), let content: [UInt8] = receive(size + 1, keeping: size <= limit) else {
      let error = FileError(path: path, reason: "git does not have its content")
      failure = error
      throw error
    }
    guard size <= limit else { throw FileError.tooLarge(path, limit: limit) }
    return content.dropLast()
  }

  /// Asks for a blob and returns its size, from a reply that starts with the line `ID blob SIZE`.
  private func request(_ id: String) -> Int? {
    // On Linux, a `Process` that nobody waits for is never freed.
    process =
      process ?? (try? git.start(["cat-file", "--batch"], input: requests, output: replies) { $0.waitUntilExit() })
    guard process != nil, (try? requests.fileHandleForWriting.write(contentsOf: Data("\(id)\n".utf8))) != nil,
      var header: [UInt8] = receive(id.utf8.count + " blob 0".utf8.count)
    else { return nil }
    while let byte: UInt8 = receive(1)?.first, byte != .newline { header.append(byte) }
    return header.split(separator: .space).last.flatMap { Int(String(decoding: $0, as: UTF8.self)) }
  }

  /// Takes `count` bytes of the reply; nil if git ends first.
  private func receive(_ count: Int, keeping: Bool = true) -> [UInt8]? {
    var bytes: [UInt8] = []
    var remaining: Int = count
    while remaining > 0 {
      guard let chunk: Data = try? replies.fileHandleForReading.read(upToCount: min(remaining, 1 << 20)), !chunk.isEmpty
      else { return nil }
      if keeping { bytes += chunk }
      remaining -= chunk.count
    }
    return bytes
  }
}
