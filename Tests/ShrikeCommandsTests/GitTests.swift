import ShrikeCommands
import Testing

struct GitTests {
  private let sandbox: Sandbox

  init() throws {
    sandbox = try Sandbox([
      "App/Old é.swift": Sources.weakKeychain(), "App/Download.swift": Sources.download,
      "App/Names.swift": Sources.names(guarded: true), ".gitignore": ".home\n",
    ])
    try sandbox.shell("git init -qb main; commit")
  }

  @Test func aDeletedGuardShowsItsFindingInAnUnchangedFile() throws {
    try sandbox.shell("git mv 'App/Old é.swift' App/Moved.swift")
    #expect(try sandbox.flawedPaths("--since HEAD") == [])
    try sandbox.write(Sources.names(guarded: false), to: "App/Names.swift")
    #expect(try sandbox.flawedPaths("--since HEAD") == ["App/Download.swift"])
    #expect(try sandbox.flawedPaths("--since HEAD", in: "App") == ["Download.swift"])
  }

  @Test func stagedReadsTheIndexAlone() throws {
    try sandbox.write(Sources.weakKeychain(function: "new"), to: "App/New.swift")
    #expect(try sandbox.flawedPaths("--staged") == [])
    try sandbox.shell("git add App; echo >App/New.swift")
    #expect(try sandbox.flawedPaths("--staged") == ["App/New.swift"])
    #expect(sandbox.shrike("scan --staged").output.contains("kSecAttrAccessibleAlways"))
  }

  @Test func beforeTheFirstCommitEverythingIsNew() throws {
    try sandbox.shell("git checkout -q --orphan fresh")
    #expect(try sandbox.flawedPaths("--staged") == ["App/Old é.swift"])
  }

  @Test func whatTheBaseBranchFixedSinceIsNotNew() throws {
    try sandbox.shell("git branch work; git rm -q 'App/Old é.swift'; commit; git checkout -q work")
    #expect(try sandbox.flawedPaths("--since main") == [])
  }

  @Test func linksAndSubmodulesAreReadAsCommitted() throws {
    try sandbox.write(Sources.weakKeychain(function: "shared"), to: "Kit/Shared.swift")
    try sandbox.write(Sources.weakKeychain(function: "linked"), to: "Store/linked.txt")
    try sandbox.shell(
      """
      (cd Kit; git init -qb main; commit); git submodule -q add ./Kit Kit
      ln -s ../Store/linked.txt App/Linked.swift; ln -s Loop.swift App/Loop.swift; commit
      """)
    try sandbox.write(Sources.weakKeychain(function: "added"), to: "Kit/Added.swift")
    #expect(try sandbox.flawedPaths().count == 4)
    #expect(try sandbox.flawedPaths("--since HEAD") == ["Kit/Added.swift"])
  }

  @Test(arguments: [
    ("", "--since nowhere", "unknown revision 'nowhere'; name a branch"),
    ("", "--since=--output=x", "unknown revision '--output=x'"),
    ("echo >A.swift", "A.swift --staged", "A.swift: not in git's index"),
    (
      "echo >A.swift; commit; git clone -q --depth 1 \"file://$PWD\" copy", "copy --since HEAD~1",
      "git fetch --unshallow"
    ),
    (
      "rm -f .git/objects/$(git rev-parse HEAD:App/Names.swift | sed 's|..|&/|')", "--since HEAD",
      "App/Names.swift: git does not have its content"
    ),
  ])
  func whatGitCannotSupplyEndsTheScanWithAdvice(script: String, options: String, advice: String) throws {
    try sandbox.shell(script)
    let outcome = sandbox.shrike("scan \(options)")
    #expect(outcome.status == .failure && outcome.errors.contains(advice), "\(outcome.errors)")
  }
}
