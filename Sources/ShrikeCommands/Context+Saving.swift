import Foundation
import ShrikeEngine
import ShrikeProject

extension Context {
  /// Puts `bytes` in a file all at once, so that an interruption leaves the old content or the new.
  ///
  /// A link is followed, permissions are kept, and missing folders are made. A device or a pipe is simply written to.
  func save(_ bytes: some Sequence<UInt8>, as path: String) throws(ScanError) {
    let target: String = disk.realPath(of: path) ?? Path.join(disk.realPath(of: ".") ?? ".", path)
    let kind: FileKind? = try? disk.kind(at: target)
    guard kind != .folder else { throw ScanError("cannot write \(path): it is a folder") }
    // Renaming over a read-only file would succeed.
    guard kind == nil || access(target, W_OK) == 0 else { throw ScanError("cannot write \(path): it is read-only") }
    do {
      try FileManager.default.createDirectory(atPath: Path.parent(of: target), withIntermediateDirectories: true)
      try Data(bytes).write(to: URL(fileURLWithPath: target), options: kind == .other ? [] : .atomic)
    } catch {
      let underlying: NSError? = (error as NSError).userInfo[NSUnderlyingErrorKey] as? NSError
      let cause: String? = underlying.map { String(cString: strerror(Int32($0.code))).lowercased() }
      throw ScanError("cannot write \(path): \(cause ?? error.localizedDescription)")
    }
  }
}
