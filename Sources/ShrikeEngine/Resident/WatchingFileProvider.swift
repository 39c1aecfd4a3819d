import Foundation
import ShrikeProject

/// A view of the disk that notes what was looked at, and can tell later whether any of it has changed.
final class WatchingFileProvider: FileProvider, @unchecked Sendable {
  /// What any write, rename or replacement changes.
  private struct Stamp: Equatable {
    let device: UInt64
    let inode: UInt64
    let size: Int
    let changed: Double

    init?(_ path: String) {
      var status = stat()
      guard stat(path, &status) == 0 else { return nil }
      #if canImport(Darwin)
        let time: timespec = status.st_ctimespec
      #else
        let time: timespec = status.st_ctim
      #endif
      (device, inode, size) = (UInt64(truncatingIfNeeded: status.st_dev), UInt64(status.st_ino), Int(status.st_size))
      changed = Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
    }
  }

  /// The coarsest step of a file system's clock. A second change within one step may leave the stamp as it is.
  private static let clockStep: Double = 2

  private let base: any FileProvider
  private let workingDirectory: String
  private let start: Double = Date().timeIntervalSince1970
  /// Guards the two tables.
  private let lock: NSLock = NSLock()
  private var stamps: [String: Stamp?] = [:]
  private var kinds: [String: FileKind?] = [:]

  init(_ base: any FileProvider) {
    self.base = base
    workingDirectory = base.realPath(of: ".") ?? "."
  }

  var hasChanged: Bool {
    let isSettled: Bool = Date().timeIntervalSince1970 > start + Self.clockStep
    return lock.withLock {
      kinds.contains { (try? base.kind(at: $0)) != $1 }
        || stamps.contains { path, stamp in
          Stamp(path) != stamp || (isSettled && abs((stamp?.changed ?? 0) - start) < Self.clockStep)
        }
    }
  }

  func kind(at path: String) throws(FileError) -> FileKind {
    do {
      let kind: FileKind = try base.kind(at: path)
      lock.withLock { kinds[path] = kind }
      return kind
    } catch {
      lock.withLock { kinds[path] = .some(nil) }
      throw error
    }
  }

  func list(_ folder: String) throws(FileError) -> [FolderEntry] {
    note(folder)
    let entries: [FolderEntry] = try base.list(folder)
    // Git reads it, and so decides what is scanned.
    if entries.contains(where: { $0.name == ".gitignore" }) { note(folder + "/.gitignore") }
    return entries
  }

  func read(_ path: String, limit: Int) throws(FileError) -> [UInt8] {
    note(path)
    return try base.read(path, limit: limit)
  }

  func version(of path: String) -> [UInt8]? {
    guard let stamp: Stamp = note(path), stamp.changed < start - Self.clockStep else { return nil }
    return withUnsafeBytes(of: stamp, Array.init)
  }

  func realPath(of path: String) -> String? { base.realPath(of: path) }

  func ignoredPaths(below folder: String, repository: String?) throws(GitError) -> Set<String> {
    try base.ignoredPaths(below: folder, repository: repository)
  }

  @discardableResult
  private func note(_ path: String) -> Stamp? {
    let absolute: String = Path.isAbsolute(path) ? path : workingDirectory + "/" + path
    let stamp: Stamp? = Stamp(absolute)
    lock.withLock { if stamps[absolute] == nil { stamps[absolute] = .some(stamp) } }
    return stamp
  }
}
