import Testing

struct ProjectCacheTests {
  private let files = [
    "Package.swift": """
    import PackageDescription
    Package(targets: [.target(name: "App", exclude: ["Old.swift"], swiftSettings: [.define("LIVE")])])
    """,
    "Sources/App/Keychain.swift": "#if LIVE\n\(Sources.weakKeychain())\n#endif",
    "Sources/App/Old.swift": Sources.weakKeychain(function: "old"),
    "Sources/App/Hidden.swift": Sources.weakKeychain(function: "hidden"),
    "Sources/App/Info.plist": """
    <plist><dict><key>NSAppTransportSecurity</key><dict><key>NSAllowsArbitraryLoads</key><true/></dict></dict></plist>
    """,
    ".gitignore": "Hidden.swift\n.home\n",
  ]

  private func scan(after change: String, _ options: String = "") throws -> (isCached: Bool, isChanged: Bool) {
    let sandbox = try Sandbox(files)
    try sandbox.shell("mkdir .home .a .b; cp Sources/App/Old.swift .a; ln -s ../../.a Sources/App/Linked")
    let cold = sandbox.shrike("scan --format json")
    try sandbox.shell(change)
    let warm = sandbox.shrike("scan --format json --stats \(options)")
    #expect(warm.output == sandbox.shrike("scan --format json --no-cache \(options)").output)
    return (warm.errors.contains(try Regex("cached project +1 of 1")), warm.output != cold.output)
  }

  @Test func anEditOfCodeLeavesTheProjectCached() throws {
    #expect(try scan(after: "true") == (true, false))
    #expect(try scan(after: "echo >Sources/App/Keychain.swift") == (true, true))
  }

  @Test(arguments: [
    "cp Sources/App/Old.swift Sources/App/New.swift", "rm Sources/App/Keychain.swift", "echo .home >.gitignore",
    "rm Sources/App/Linked; ln -s ../../.b Sources/App/Linked",
    "cp -p Package.swift .a/was; sed s/LIVE/DEAD/ .a/was >Package.swift; touch -r .a/was Package.swift",
    "echo '<plist><dict/></plist>' >Sources/App/Info.plist", "echo '{exclude: [\"Keychain.swift\"]}' >.shrike.json",
  ])
  func anyChangeToTheProjectCounts(change: String) throws {
    #expect(try scan(after: change) == (false, true))
  }

  @Test(arguments: ["--exclude Keychain.swift", "Sources/App/Keychain.swift"])
  func otherPathsHaveAProjectOfTheirOwn(options: String) throws {
    #expect(try scan(after: "true", options) == (false, true))
  }

  @Test func aNewEntryPointCounts() throws {
    let sandbox = try Sandbox([
      "One/A.swift": "@main struct A: App {}", "Two/B.swift": Sources.clean, ".home/.keep": "",
    ])
    sandbox.shrike("scan --stats")
    try sandbox.write("@main struct B: App {}", to: "Two/B.swift")
    #expect(sandbox.shrike("scan --stats").errors.contains(try Regex("cached products +0 of 2")))
  }

  @Test func aProjectWithHugeListsIsReadAgain() throws {
    let list = "<plist><array>" + String(repeating: "<true/>", count: 20_001) + "</array></plist>"
    let sandbox = try Sandbox(["A.swift": Sources.clean, "Places.plist": list, ".home/.keep": ""])
    sandbox.shrike("scan")
    #expect(sandbox.shrike("scan --stats").errors.contains(try Regex("cached project +0 of 1")))
  }
}
