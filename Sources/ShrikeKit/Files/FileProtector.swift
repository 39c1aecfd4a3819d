import Foundation

/// The system calls behind Data Protection, free of decisions.
protocol ProtectionBackend: Sendable {
  /// The raw value of the item's `FileProtectionType`.
  func className(at url: URL) throws -> String?
  func apply(_ protection: DataProtection, at url: URL) throws
  func write(_ data: Data, to url: URL, as protection: DataProtection) throws
}

/// Decides which items get a class.
struct FileProtector: Sendable {
  /// SQLite keeps recent rows in these files beside a database.
  private static let sideFileSuffixes: [String] = ["-wal", "-shm", "-journal"]

  let backend: any ProtectionBackend

  /// Fails on a platform that has no backend.
  init(_ backend: (any ProtectionBackend)?) throws {
    guard let backend else { throw DataProtectionError.unsupported }
    self.backend = backend
  }

  func level(of url: URL) throws -> DataProtection.Level? {
    // Compared by name because the constant for the newest class does not exist before iOS 17.
    switch try backend.className(at: url) {
    case "NSFileProtectionNone": .unprotected
    case "NSFileProtectionCompleteUntilFirstUserAuthentication": .completeUntilFirstUserAuthentication
    case "NSFileProtectionCompleteWhenUserInactive": .completeWhenUserInactive
    case "NSFileProtectionCompleteUnlessOpen": .completeUnlessOpen
    case "NSFileProtectionComplete": .complete
    default: nil
    }
  }

  func sqliteOpenFlag(for protection: DataProtection) -> Int32 {
    protection == .complete ? 0x0010_0000 : 0x0020_0000
  }

  func createDirectory(at url: URL, as protection: DataProtection) throws {
    try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
    try upgrade(url, to: protection)
  }

  func upgrade(_ url: URL, to protection: DataProtection) throws {
    let files: FileManager = .default
    let start: URL = url.resolvingSymlinksInPath()
    let sideFiles: [String] = Self.sideFileSuffixes.map { start.path + $0 }.filter { files.fileExists(atPath: $0) }
    var pending: [URL] = sideFiles.map { URL(fileURLWithPath: $0) } + [start]
    while let item: URL = pending.popLast() {
      let kind: FileAttributeType? = try files.attributesOfItem(atPath: item.path)[.type] as? FileAttributeType
      guard kind == .typeRegular || kind == .typeDirectory else { continue }
      // A directory comes before its contents, so that a file created meanwhile inherits the class.
      if try (level(of: item) ?? .unprotected) < protection.level { try backend.apply(protection, at: item) }
      if kind == .typeDirectory { pending += try files.contentsOfDirectory(at: item, includingPropertiesForKeys: nil) }
    }
  }
}
