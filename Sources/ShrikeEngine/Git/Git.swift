import Foundation

/// The `git` on the user's `PATH`, run in one work tree. It only reads, and may not reach the network.
struct Git: Sendable {
  /// The absolute path of the work tree.
  let root: String
  /// A hook's `GIT_INDEX_FILE` is among these, and names the index that is being committed.
  let environment: [String: String]

  /// The same program for a submodule, which must not inherit this repository's variables.
  func inSubmodule(at path: String) -> Git {
    let local: Set<String> = ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY"]
    return Git(root: path, environment: environment.filter { !local.contains($0.key) })
  }

  /// Starts git with its output on `output`.
  func start(
    _ arguments: [String], input: Pipe? = nil, output: Pipe, errors: Pipe? = nil,
    whenEnded: (@Sendable (Process) -> Void)? = nil
  ) throws(ScanError) -> Process {
    let folders: [Substring] = environment["PATH", default: "/usr/bin"].split(separator: ":").filter {
      $0.hasPrefix("/")
    }
    guard let program: String = folders.map({ "\($0)/git" }).first(where: FileManager.default.isExecutableFile) else {
      throw ScanError("--since and --staged need git, which is not on the PATH")
    }
    let process: Process = Process()
    process.executableURL = URL(fileURLWithPath: program)
    // A file-system monitor is a program that the repository's configuration names.
    process.arguments = ["-C", root, "-c", "core.fsmonitor=false"] + arguments
    process.environment = environment.merging(["GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": "none"]) { $1 }
    process.standardInput = input ?? FileHandle.nullDevice
    process.standardOutput = output
    process.standardError = errors ?? FileHandle.nullDevice
    process.terminationHandler = whenEnded
    do {
      try process.run()
    } catch {
      throw ScanError("cannot run \(program): \(error.localizedDescription)")
    }
    return process
  }

  /// What git prints; nil if it answers no, which it does with status 1. Any other failure is thrown in its words.
  func output(of arguments: [String]) throws(ScanError) -> [UInt8]? {
    let (output, errors): (Pipe, Pipe) = (Pipe(), Pipe())
    let ended: DispatchSemaphore = DispatchSemaphore(value: 0)
    let process: Process = try start(arguments, output: output, errors: errors) { _ in ended.signal() }
    let printed: Data = output.fileHandleForReading.readDataToEndOfFile()
    let complaint: String = String(decoding: errors.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
    // `waitUntilExit` polls, which costs more than the command.
    ended.wait()
    switch process.terminationStatus {
    case 0: return Array(printed)
    case 1: return nil
    default: throw ScanError("git failed: \(complaint.split(whereSeparator: \.isWhitespace).joined(separator: " "))")
    }
  }

  /// The id of the commit that `revision` names, if there is one.
  func commit(_ revision: String) throws(ScanError) -> String? {
    try line(of: ["rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}"])
  }

  /// The commit where the current branch left `revision`, so that what others have done there since is not counted.
  func forkPoint(from revision: String) throws(ScanError) -> String {
    let named: String? = try commit(revision)
    if let named, let base: String = try line(of: ["merge-base", named, "HEAD"]) { return base }
    let cause: String =
      named == nil ? "unknown revision '\(revision)'" : "'\(revision)' and HEAD have no commit in common"
    if try line(of: ["rev-parse", "--is-shallow-repository"]) == "true" {
      throw ScanError(
        "\(cause) in this shallow clone; run `git fetch --unshallow`, or check out with full history "
          + "(`fetch-depth: 0` on GitHub, `GIT_DEPTH: 0` on GitLab)")
    }
    throw ScanError("\(cause); name a branch, tag or commit of this history, and `git fetch` it if it is remote")
  }

  private func line(of arguments: [String]) throws(ScanError) -> String? {
    try output(of: arguments).map { String(decoding: $0.prefix { $0 != UInt8(ascii: "\n") }, as: UTF8.self) }
  }
}
