import Foundation
import ShrikeModel
import ShrikeProject

/// The IR of files that were seen before, on disk, by their content, their `#if` flags and the build of Shrike.
/// Projects and the results of products are kept among them.
///
/// Nothing here can fail a scan: what cannot be read is a miss, and what cannot be written is not kept. Entries appear
/// by an atomic rename, so scans need no lock. They are spread over folders that each have a share of the size limit,
/// so a scan that adds one entry looks through only one folder for old ones.
package final class IRCache: @unchecked Sendable {
  /// The hash of a file's bytes, its flags and the build.
  package typealias Key = SHA256.Digest

  private static let shardCount: Int = 64

  private let folder: String
  private let build: [UInt8]
  private let sizeLimit: Int
  private let disk: DiskFileProvider = DiskFileProvider()

  /// Guards the two sets.
  private let lock: NSLock = NSLock()
  private var usedPaths: Set<String> = []
  private var grownShards: Set<String> = []

  /// Where the user's caches belong: `SHRIKE_CACHE_DIR`, or else `shrike` in the platform's folder for them.
  package static func defaultFolder(environment: [String: String] = ProcessInfo.processInfo.environment) -> String? {
    if let chosen = environment["SHRIKE_CACHE_DIR"], !chosen.isEmpty { return chosen }
    if let caches = environment["XDG_CACHE_HOME"], Path.isAbsolute(caches) { return Path.join(caches, "shrike") }
    guard let home = environment["HOME"], Path.isAbsolute(home) else { return nil }
    #if canImport(Darwin)
      return Path.join(home, "Library/Caches/shrike")
    #else
      return Path.join(home, ".cache/shrike")
    #endif
  }

  /// Opens the cache in `parent`. Nil if that cannot be made, or if anyone else could read or supply its entries:
  /// they hold the code's literals, and decide what a scan finds.
  package init?(folder parent: String, build: [UInt8]? = IRCache.thisBuild, sizeLimit: Int = LoweringLimits.cacheBytes)
  {
    let folder: String = Path.join(parent, "ir")
    try? FileManager.default.createDirectory(
      atPath: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
    var status = stat()
    guard let build, lstat(folder, &status) == 0, status.st_mode & S_IFMT == S_IFDIR, status.st_uid == geteuid(),
      status.st_mode & 0o022 == 0, status.st_mode & 0o077 == 0 || chmod(folder, 0o700) == 0
    else { return nil }
    self.folder = folder
    self.build = build
    self.sizeLimit = sizeLimit
  }

  /// What tells this executable from any other: its size, its date, and its first pages, which hold the linker's id
  /// for the build. A version number kept by hand would be forgotten.
  package static let thisBuild: [UInt8]? = {
    #if os(Linux)
      let path = "/proc/self/exe"
    #else
      let path: String = Bundle.main.executablePath ?? ""
    #endif
    var status = stat()
    guard stat(path, &status) == 0, let head = try? FileHandle(forReadingAtPath: path)?.read(upToCount: 16_384) else {
      return nil
    }
    return SHA256.hash(Array(head) + "\(status.st_size) \(modified(status))".utf8).bytes
  }()

  /// The hash of `content`, of what it is taken as, and of the build.
  package static func key(for content: [UInt8], as purpose: String, build: [UInt8] = thisBuild ?? []) -> Key {
    var hasher = SHA256()
    hasher.update(build)
    hasher.update(Array(purpose.utf8) + [0])
    hasher.update(content)
    return hasher.finalize()
  }

  package func key(for content: [UInt8], conditions: CompilationConditions = .unknown) -> Key {
    Self.key(for: content, as: conditions.cacheKey, build: build)
  }

  /// The entry under `key`, if there is a whole one.
  package func load(_ key: Key) -> LoweredFile? { read(key).flatMap { CacheEntry.decode($0, key: key.bytes) } }

  /// Keeps `file` under `key`, if there is room.
  package func store(_ file: LoweredFile, under key: Key) { put(CacheEntry.encode(file, key: key.bytes), under: key) }

  /// The same two for other content, such as a product's result.
  func body(under key: Key) -> ArraySlice<UInt8>? { read(key).flatMap { CacheEntry.unsealed($0, key: key.bytes) } }

  func store(body: [UInt8], under key: Key) { put(CacheEntry.sealed(body, key: key.bytes), under: key) }

  private func read(_ key: Key) -> [UInt8]? {
    let path: String = path(of: key)
    guard let bytes = try? disk.read(path, limit: sizeLimit) else { return nil }
    // An entry's date is that of its last use, to the hour. Setting it costs more than reading the entry.
    var status = stat()
    if lstat(path, &status) != 0 || Self.modified(status) < Double(time(nil) - 3600) { utimes(path, nil) }
    lock.withLock { _ = usedPaths.insert(path) }
    return bytes
  }

  private func put(_ bytes: [UInt8], under key: Key) {
    // Writing beyond `ulimit -f` would end the process.
    guard bytes.count <= min(sizeLimit, ResourceLimit.fileSize) else { return }
    let path: String = path(of: key)
    let shard: String = Path.parent(of: path)
    lock.withLock {
      usedPaths.insert(path)
      if grownShards.insert(shard).inserted { mkdir(shard, 0o700) }
    }
    let draft = "\(path).\(UInt64.random(in: 0...UInt64.max))"
    let descriptor: Int32 = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
    guard descriptor >= 0 else { return }
    let written: Int = write(descriptor, bytes, bytes.count)
    if close(descriptor) != 0 || written != bytes.count || rename(draft, path) != 0 { unlink(draft) }
  }

  /// Removes the entries that were used longest ago from each folder that has outgrown its share, and with them any
  /// draft that an interrupted scan left. The entries of this scan stay, however many there are.
  package func trim() {
    let (shards, used): (Set<String>, Set<String>) = lock.withLock { (exchange(&grownShards, with: []), usedPaths) }
    for shard in shards {
      var entries: [(path: String, size: Int, date: Double)] = []
      for entry in (try? disk.list(shard)) ?? [] where entry.kind == .file {
        let path: String = Path.child(entry.name, of: shard)
        var status = stat()
        if lstat(path, &status) == 0 { entries.append((path, Int(status.st_size), Self.modified(status))) }
      }
      var excess: Int = entries.reduce(0) { $0 + $1.size } - sizeLimit / Self.shardCount
      for entry in entries.sorted(by: { $0.date < $1.date }) where excess > 0 && !used.contains(entry.path) {
        unlink(entry.path)
        excess -= entry.size
      }
    }
  }

  private func path(of key: Key) -> String { "\(folder)/\(Int(key.bytes[0]) % Self.shardCount)/\(key.hex)" }

  private static func modified(_ status: stat) -> Double {
    #if canImport(Darwin)
      let time: timespec = status.st_mtimespec
    #else
      let time: timespec = status.st_mtim
    #endif
    return Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
  }
}
