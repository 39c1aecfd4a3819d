import Foundation
import Testing

@testable import ShrikeKit

/// Remembers classes by inode, so that they follow a rename as they do on a device.
private struct FakeProtection: ProtectionBackend {
  let classes = Locked<[Int: String]>([:])
  let sizesWhenProtected = Locked<[Int]>([])
  let isLocked = Locked(false)

  func className(at url: URL) throws -> String? { classes.value[try attribute(.systemFileNumber, of: url)] }

  func apply(_ protection: DataProtection, at url: URL) throws {
    if isLocked.value { throw CocoaError(.fileWriteNoPermission) }
    try set(protection == .complete ? "Complete" : "CompleteUnlessOpen", at: url)
    let size = try attribute(.size, of: url)
    sizesWhenProtected.update { $0.append(size) }
  }

  func write(_ data: Data, to url: URL, as protection: DataProtection) throws {
    try data.write(to: url)
    try apply(protection, at: url)
  }

  func set(_ name: String, at url: URL) throws {
    let inode = try attribute(.systemFileNumber, of: url)
    classes.update { $0[inode] = "NSFileProtection" + name }
  }

  private func attribute(_ key: FileAttributeKey, of url: URL) throws -> Int {
    let attributes = try FileManager.default.attributesOfItem(atPath: url.resolvingSymlinksInPath().path)
    return try #require(attributes[key] as? NSNumber).intValue
  }
}

struct DataProtectionTests {
  private let fake = FakeProtection()
  let sandbox: Sandbox
  let protector: FileProtector

  init() throws {
    sandbox = try Sandbox()
    protector = try FileProtector(fake)
  }

  func levels(_ paths: String...) throws -> [DataProtection.Level?] {
    try paths.map { try protector.level(of: sandbox.root.appendingPathComponent($0)) }
  }

  func create(_ paths: String...) throws {
    for path in paths { try ConfinedDirectory(at: sandbox.root, protection: nil).write(Data([1]), to: path) }
  }

  #if !os(iOS)
    @Test func aPlatformWithoutItSaysSoAndChangesNothing() throws {
      let url = sandbox.root.appendingPathComponent("new")
      let calls: [() throws -> Any] = [
        { try DataProtection.write(Data(), to: url) }, { try DataProtection.createDirectory(at: url) },
        { try DataProtection.upgrade(sandbox.root) }, { try DataProtection.level(of: sandbox.root) as Any },
        { try DataProtection.complete.sqliteOpenFlag }, { try ConfinedDirectory(at: url, protection: .complete) },
      ]
      #expect(calls.map { thrown(DataProtectionError.self, by: $0) } == Array(repeating: .unsupported, count: 6))
      #expect(!DataProtection.isSupported && !FileManager.default.fileExists(atPath: url.path))
      #expect(try ConfinedDirectory(at: sandbox.root).protection == nil)
    }
  #endif

  @Test(
    arguments: zip(
      ["None", "CompleteUntilFirstUserAuthentication", "CompleteWhenUserInactive", "CompleteUnlessOpen", "Complete"],
      DataProtection.Level.allCases))
  func readsAllFiveClassesAndNeverWeakensOne(name: String, level: DataProtection.Level) throws {
    try fake.set(name, at: sandbox.root)
    #expect(try levels(".") == [level])
    try protector.upgrade(sandbox.root, to: .completeUnlessOpen)
    #expect(try levels(".") == [name == "Complete" ? .complete : .completeUnlessOpen])
  }

  @Test func upgradingADatabaseIncludesItsSideFiles() throws {
    try create("db", "db-wal", "db-shm", "db-other")
    try protector.upgrade(sandbox.root.appendingPathComponent("db"), to: .complete)
    #expect(try levels("db", "db-wal", "db-shm", "db-other") == [.complete, .complete, .complete, nil])
  }

  @Test func upgradingADirectoryReachesItsContentsButNotPastLinks() throws {
    try create("a/.b")
    try sandbox.addLinks()
    try protector.createDirectory(at: sandbox.root, as: .complete)
    #expect(try levels(".", "a", "a/.b", "link", "file-link") == [.complete, .complete, .complete, nil, nil])
  }

  @Test func upgradingAMissingFileIsAnError() {
    let missing = sandbox.root.appendingPathComponent("missing")
    #expect(thrown(CocoaError.self) { try protector.upgrade(missing, to: .complete) }?.code == .fileReadNoSuchFile)
  }

  @Test func sqliteFlagsAreThoseOfApplesHeader() {
    #expect([.complete, .completeUnlessOpen].map(protector.sqliteOpenFlag) == [0x100000, 0x200000])
  }

  @Test func aConfinedFileIsProtectedBeforeItsFirstByte() throws {
    let directory = try ConfinedDirectory(
      at: sandbox.root.appendingPathComponent("new"), protection: .complete, backend: fake)
    try directory.write(Data([1, 2, 3]), to: "a/b")
    #expect(try levels(".", "new", "new/a", "new/a/b") == [nil, .complete, .complete, .complete])
    #expect(fake.sizesWhenProtected.value.last == 0)
  }

  @Test func aWriteThatCannotBeProtectedLeavesTheOldFileAlone() throws {
    try create("f")
    let directory = try ConfinedDirectory(at: sandbox.root, protection: .complete, backend: fake)
    fake.isLocked.value = true
    #expect(thrown(CocoaError.self) { try directory.write(Data([2]), to: "f") }?.code == .fileWriteNoPermission)
    #expect(try directory.read("f") == Data([1]))
    #expect(try FileManager.default.contentsOfDirectory(atPath: sandbox.root.path) == ["f"])
  }
}
