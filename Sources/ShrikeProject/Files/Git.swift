import Foundation

/// Why git gave no answer.
package struct GitError: Error, CustomStringConvertible {
  package let description: String
}

/// The `git` on the user's `PATH`, run in one work tree. It only reads, and may not reach the network.
package struct Git: Sendable {
  /// Collects what a process writes to a pipe, on a thread of its own so that a full pipe never stops the process.
  private final class Capture: @unchecked Sendable {
    let pipe: Pipe = Pipe()
    /// To be read only once the group is done.
    private(set) var data: Data = Data()

    func start(in group: DispatchGroup) {
      group.enter()
      Thread.detachNewThread {
        self.data = self.pipe.fileHandleForReading.readDataToEndOfFile()
        // On Linux a finished `Process` keeps its pipes open, and a server would run out of descriptors.
        try? self.pipe.fileHandleForReading.close()
        group.leave()
      }
    }
  }

  /// The absolute path of the work tree.
  package let root: String
  /// A hook's `GIT_INDEX_FILE` is among these, and names the index that is being committed.
  private let environment: [String: String]

  package init(root: String, environment: [String: String]) {
    self.root = root
    self.environment = environment
  }

  /// The same program without the variables that tie it to one repository, as a submodule needs it.
  package func moved(to root: String) -> Git {
    let local: Set<String> = ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY"]
    return Git(root: root, environment: environment.filter { !local.contains($0.key) })
  }

  /// Starts git with its output on `output`.
  package func start(
    _ arguments: [String], input: Pipe? = nil, output: Pipe, errors: Pipe? = nil,
    whenEnded: (@Sendable (Process) -> Void)? = nil
  ) throws(GitError) -> Process {
    let folders: [Substring] = environment["PATH", default: "/usr/bin"].split(separator: ":").filter {
      $0.hasPrefix("/")
    }
    guard let program = folders.map({ "\($0)/git" }).first(where: FileManager.default.isExecutableFile) else {
      throw GitError(description: "git is needed, and is not on the PATH")
    }
    let process = Process()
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
      throw GitError(description: "cannot run \(program): \(error.localizedDescription)")
    }
    return process
  }

  /// What git prints; nil if it answers no, which it does with status 1. Any other failure is thrown in its words.
  package func output(of arguments: [String], secondsAllowed: Int? = nil) throws(GitError) -> [UInt8]? {
    let (output, errors) = (Capture(), Capture())
    // While git runs, `waitUntilExit` would poll, which costs more than the command.
    let done = DispatchGroup()
    done.enter()
    let process: Process
    do {
      process = try start(arguments, output: output.pipe, errors: errors.pipe) { _ in done.leave() }
    } catch {
      done.leave()
      throw error
    }
    output.start(in: done)
    errors.start(in: done)
    guard done.wait(timeout: secondsAllowed.map { .now() + .seconds($0) } ?? .distantFuture) == .success else {
      kill(process.processIdentifier, SIGKILL)
      throw GitError(description: "git gave no answer in \(secondsAllowed ?? 0) s")
    }
    // It returns at once by now, and on Linux a `Process` is never freed without it.
    process.waitUntilExit()
    let complaint: [Substring] = String(decoding: errors.data, as: UTF8.self).split(whereSeparator: \.isWhitespace)
    switch process.terminationStatus {
    case 0: return Array(output.data)
    case 1: return nil
    default: throw GitError(description: "git failed: \(complaint.joined(separator: " "))")
    }
  }
}
