import Foundation
import ShrikeKit
import Testing

struct ConfinedDirectoryTests {
  let sandbox: Sandbox
  let directory: ConfinedDirectory
  let payload = Data("payload".utf8)

  init() throws {
    sandbox = try Sandbox()
    directory = try ConfinedDirectory(at: sandbox.root)
  }

  /// The errors of `read`, `write`, `url` and `delete`, in that order.
  func errors(for path: String) -> [ConfinedDirectoryError?] {
    let calls: [() throws -> Any] = [
      { try directory.read(path) }, { try directory.write(payload, to: path) }, { try directory.url(for: path) },
      { try directory.delete(path) },
    ]
    return calls.map { thrown(ConfinedDirectoryError.self, by: $0) }
  }

  @Test(arguments: [
    "a.txt", "Báo cáo tháng 3.pdf", "請求書/2026年.pdf", "فاتورة.pdf", "नमस्ते", "👩‍👩‍👧.png", ".hidden", "a..b", "...",
    "a/\u{301}b", "..%2F..%2Fx", "..\\x", "~", "~/x", "a?b#c", String(repeating: "n", count: 255),
  ])
  func ordinaryNamesAreTakenLiterally(path: String) throws {
    try directory.write(Data("a longer, earlier version".utf8), to: path)
    try directory.write(payload, to: path)
    let copies = [
      try directory.read(path), try Data(contentsOf: directory.url(for: path)),
      FileManager.default.contents(atPath: sandbox.root.path + "/" + path),
    ]
    #expect(copies == [payload, payload, payload])
    try directory.delete(path)
    #expect(errors(for: path) == [.notFound(path), nil, nil, nil])
  }

  @Test(arguments: [
    "", ".", "..", "a/..", "a/", "./a", "../base-old/s.txt", "a//../../base-old/s.txt", "....//x", "../\u{301}x",
    "a.txt\n", "..\0x", String(repeating: "d/", count: 512) + "x",
  ])
  func pathsThatCouldLeadElsewhereAreRefused(path: String) throws {
    #expect(errors(for: path) == Array(repeating: .invalidPath(path), count: 4))
    #expect(try FileManager.default.contentsOfDirectory(atPath: sandbox.root.path) == [])
  }

  @Test func anAbsolutePathIsRefused() {
    let path = sandbox.outside.path + "/s.txt"
    #expect(errors(for: path) == Array(repeating: .invalidPath(path), count: 4))
  }

  @Test func aNameThatALinkHidBehindEscapesIsRefused() {
    let name = URL(string: "https://example.test/f/..%2F..%2Fx")!.path.dropFirst(3)
    #expect(errors(for: String(name)) == Array(repeating: .invalidPath("../../x"), count: 4))
  }

  @Test(arguments: ["link/s.txt", "link/new.txt", "link/new/deeper.txt", "file-link", "dangling"])
  func linksAreNotFollowed(path: String) throws {
    try sandbox.addLinks()
    let before = try sandbox.everythingOutside()
    let refusal = ConfinedDirectoryError.symbolicLink(path)
    #expect(errors(for: path) == [refusal, refusal, refusal, path.contains("/") ? refusal : nil])
    #expect(try sandbox.everythingOutside() == before)
  }

  @Test func theRootMayBeALink() throws {
    let alias = sandbox.top.appendingPathComponent("alias")
    try FileManager.default.createSymbolicLink(at: alias, withDestinationURL: sandbox.root)
    try ConfinedDirectory(at: alias).write(payload, to: "a")
    #expect(try directory.read("a") == payload)
  }

  @Test func directoriesAndPipesAreNotFiles() throws {
    try directory.write(payload, to: "folder/kept")
    try #require(mkfifo(sandbox.root.path + "/pipe", 0o600) == 0)
    #expect(errors(for: "folder") == [.notAFile("folder"), .notAFile("folder"), nil, .notAFile("folder")])
    #expect(thrown(ConfinedDirectoryError.self) { try directory.read("pipe") } == .notAFile("pipe"))
    let left = try FileManager.default.subpathsOfDirectory(atPath: sandbox.root.path).sorted()
    #expect(left == ["folder", "folder/kept", "pipe"])
  }

  @Test func aReaderNeverSeesHalfAWrite() async throws {
    let versions = [Data(repeating: 1, count: 200_000), Data(repeating: 2, count: 100_000)]
    try directory.write(versions[0], to: "f")
    let writer = Task.detached { for turn in 0..<20 { try directory.write(versions[turn % 2], to: "f") } }
    let torn = try (0..<300).filter { _ in try !versions.contains(directory.read("f")) }
    try await writer.value
    #expect(torn.isEmpty)
  }

  @Test func aDirectorySwappedForALinkMidwayDoesNotLeadOut() async throws {
    let before = try sandbox.everythingOutside()
    let (folder, parked, target) = (sandbox.root.path + "/d", sandbox.root.path + "/parked", sandbox.outside.path)
    let swapper = Task.detached {
      for turn in 0..<2000 {
        _ = rename(folder, parked + String(turn))
        _ = symlink(target, folder)
        _ = unlink(folder)
      }
    }
    for _ in 0..<100 {
      try? directory.write(payload, to: "d/s.txt")
      try? directory.delete("d/s.txt")
    }
    await swapper.value
    #expect(try sandbox.everythingOutside() == before)
  }

  @Test(arguments: [1, 2, 3] as [UInt64])
  func noGeneratedNameLeavesTheDirectory(seed: UInt64) throws {
    let names = [
      "..", "..", ".", "...", "link", "file-link", "dangling", "base-old", "s.txt", "a", "é", "\u{301}", "\u{FEFF}..",
      "%2e%2e", "．．", ".. ", "..\0", "\n",
    ]
    let separators = ["/", "/", "/", "/", "//", "/\u{301}", "\\", "%2F", "／", ""]
    var draws = SeededDraws(state: seed)
    try sandbox.addLinks()
    let before = try sandbox.everythingOutside()
    var (leaks, written): ([String], Int) = ([], 0)
    for _ in 0..<1000 {
      var path = draws.one(of: ["", "", "", "", "", sandbox.root.path + "/"]) + draws.one(of: names)
      for _ in 0..<draws.number(below: 4) { path += draws.one(of: separators) + draws.one(of: names) }
      let seen = [try? directory.read(path), try? Data(contentsOf: directory.url(for: path))]
      if seen.contains(Data("secret".utf8)) { leaks.append(path) }
      if (try? directory.write(payload, to: path)) != nil { written += 1 }
      // Deleting a link would leave the later cases nothing to try.
      if draws.number(below: 2) == 0, !["link", "file-link", "dangling"].contains(path) { try? directory.delete(path) }
    }
    #expect(leaks == [])
    #expect(try sandbox.everythingOutside() == before)
    #expect((100..<900).contains(written), "the generator must give both good and bad names")
  }
}
