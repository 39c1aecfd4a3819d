import Foundation
import ShrikeEngine
import ShrikeIR
import ShrikeModel
import ShrikeProject
import Testing

/// Each test has a cache folder of its own.
final class LoweredSourcesTests {
  let folder = Path.join(NSTemporaryDirectory(), "shrike-cache-" + UUID().uuidString)
  let texts = [
    "A.swift": "func a(x: Int) { b(x) }\n// shrike:ignore\n", "B.swift": "let a = 1\nlet b = = \nfunc b() {}",
  ]

  deinit { try? FileManager.default.removeItem(atPath: folder) }

  static func lower(_ texts: [String: String], jobs: Int = 2, cache: String? = nil) -> LoweredSources {
    LoweredSources(
      paths: texts.keys.sorted(), provider: MemoryFileProvider(texts), jobs: jobs,
      cache: cache.flatMap { IRCache(folder: $0) })
  }

  /// All that a scan takes from the result.
  static func content(_ lowered: LoweredSources) -> [String] {
    lowered.files.map { "\($0) \($1.lineCount) \($1.mayHaveSuppressions) \($1.ir.printed())" }.sorted()
      + lowered.problems.map { "\($0)" }
  }

  var entries: [String] {
    let all = FileManager.default.subpaths(atPath: folder) ?? []
    return all.filter { Path.components(of: $0).count == 3 }.map { Path.join(folder, $0) }.sorted()
  }

  @Test func givesEachFilesFactsAndNamesWhatItCannotTake() {
    let hostile = [
      "Deep.swift": "\nlet x = " + String(repeating: "[", count: 40),
      "Huge.swift": String(repeating: " ", count: 4 << 20),
    ]
    let all = texts.merging(hostile) { $1 }
    let lowered = LoweredSources(
      paths: all.keys + ["Gone.swift"], provider: MemoryFileProvider(all), jobs: 2, cache: nil)
    #expect(
      lowered.files.map { "\($0) \($1.lineCount) \($1.mayHaveSuppressions)" }.sorted() == [
        "A.swift 2 true", "B.swift 3 false",
      ])
    #expect(
      lowered.problems == [
        Problem(path: "B.swift", line: 2, reason: "syntax error; analysed as far as it parses"),
        Problem(path: "Deep.swift", line: 2, reason: "square brackets open in a row beyond the limit of 12; skipped"),
        Problem(path: "Gone.swift", reason: "no such file or folder; skipped"),
        Problem(path: "Huge.swift", reason: "larger than the limit of 3 MB; skipped"),
      ])
  }

  @Test func theStackHoldsTheLongestStatementThatIsAllowed() {
    let lowered = Self.lower(["A.swift": "let x = a" + String(repeating: "!", count: 19_990)])
    #expect(lowered.problems == [] && lowered.files["A.swift"]?.ir.verify() == [])
  }

  @Test func workThatNeverEndsIsLeftBehind() {
    let released = DispatchSemaphore(value: 0)
    defer { released.signal() }
    let outputs = Workers.map([1, 0, 3], jobs: 1, secondsEach: 0.05) { number in
      while number == 0, released.wait(timeout: .now()) == .timedOut {}
      return 2 * number
    }
    #expect(outputs == [2, nil, 6])
  }

  @Test func onlyAnEditedFileIsLoweredAgain() {
    let cold = Self.lower(texts, cache: folder)
    let warm = Self.lower(texts, cache: folder)
    let edited = ["Moved.swift": texts["A.swift"]!, "B.swift": "let c = 2"]
    let mixed = Self.lower(edited, cache: folder)
    #expect([cold, warm, mixed].map(\.cacheHits) == [0, 2, 1])
    #expect(
      [cold, warm, mixed].map(Self.content) == [texts, texts, edited].map { Self.content(Self.lower($0, jobs: 1)) })
  }

  @Test func aFileIsLoweredAgainWhenItsReleaseFlagsChange() throws {
    let source = "#if DEBUG_MENU\nfunc menu() {}\n#else\nfunc plain() {}\n#endif"
    var options = ScanOptions()
    options.cacheFolder = folder
    let kept = try [#".define("DEBUG_MENU")"#, "", #".define("DEBUG_MENU", .when(platforms: [.iOS]))"#].map {
      settings in
      let manifest = "import PackageDescription\nPackage(targets: [.target(name: \"A\", swiftSettings: [\(settings)])])"
      let provider = MemoryFileProvider(["Package.swift": manifest, "Sources/A/A.swift": source])
      let ir = try #require(ShippingCode(provider, options: options).files["Sources/A/A.swift"]).printed()
      return ["menu", "plain"].filter(ir.contains)
    }
    #expect(kept == [["menu"], ["plain"], ["menu", "plain"]])
  }

  @Test func anyChangedOrMissingByteOfAnEntryIsAMiss() throws {
    let entry = CacheEntry.encode(try #require(Self.lower(texts).files["A.swift"]), key: [1])
    let accepted = entry.indices.filter { index in
      var changed = entry
      changed[index] ^= 1 << UInt8(index % 8)
      return CacheEntry.decode(changed, key: [1]) != nil || CacheEntry.decode(Array(entry[..<index]), key: [1]) != nil
    }
    #expect(accepted == [] && CacheEntry.decode(entry, key: [1])?.lineCount == 2)
  }

  @Test func swappedEntriesAndPipesAreMissesAndAreMended() throws {
    let expected = Self.content(Self.lower(texts, cache: folder))
    let paths = entries
    try #require(paths.count == 2)
    rename(paths[0], paths[1])
    mkfifo(paths[0], 0o600)
    let runs = [Self.lower(texts, cache: folder), Self.lower(texts, cache: folder)]
    #expect(runs.map(\.cacheHits) == [0, 2] && runs.map(Self.content) == [expected, expected])
  }

  @Test func aCacheThatCannotBeMadeChangesNothing() {
    #expect(Self.content(Self.lower(texts, cache: "/dev/null/cache")) == Self.content(Self.lower(texts)))
  }

  @Test func theCacheIsPrivateAndOneThatOthersCanWriteIsNotUsed() throws {
    _ = Self.lower(texts, cache: folder)
    let modes = try ([folder + "/ir"] + entries).map {
      try FileManager.default.attributesOfItem(atPath: $0)[.posixPermissions] as? Int
    }
    #expect(modes == [0o700, 0o600, 0o600])
    chmod(folder + "/ir", 0o777)
    #expect(Self.lower(texts, cache: folder).cacheHits == 0)
  }

  @Test func anotherBuildHasOtherKeys() {
    let keys = [[1], [1], [2]].map { IRCache(folder: folder, build: $0)?.key(for: [7]) }
    #expect(keys[0] == keys[1] && keys[1] != keys[2])
  }

  @Test func scansAtOnceAgree() async {
    let results = await withTaskGroup { [texts, folder] group in
      for _ in 0..<6 { group.addTask { Self.content(Self.lower(texts, cache: folder)) } }
      return await group.reduce(into: Set<[String]>()) { $0.insert($1) }
    }
    #expect(results == [Self.content(Self.lower(texts))] && entries.count == 2)
  }

  @Test func theCacheStaysWithinItsLimitAndKeepsTheLatestScan() throws {
    let file = try #require(Self.lower(texts).files["A.swift"])
    let limit = 128 * CacheEntry.encode(file, key: []).count
    var kept = 0
    for scan in 0..<UInt8(20) {
      let cache = try #require(IRCache(folder: folder, build: [], sizeLimit: limit))
      let keys = (0..<20).map { cache.key(for: [scan, $0]) }
      for key in keys { cache.store(file, under: key) }
      cache.trim()
      kept += keys.count { cache.load($0) != nil }
    }
    #expect(kept == 400 && (100...128 + 20).contains(entries.count))
  }

  @Test(arguments: [
    (["SHRIKE_CACHE_DIR": "/a", "XDG_CACHE_HOME": "/b"], "/a"), (["XDG_CACHE_HOME": "/b", "HOME": "/c"], "/b/shrike"),
    (["XDG_CACHE_HOME": "relative"], nil),
  ])
  func findsTheUsersCacheFolder(environment: [String: String], expected: String?) {
    #expect(IRCache.defaultFolder(environment: environment) == expected)
  }
}
