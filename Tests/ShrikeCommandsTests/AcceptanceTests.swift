import ShrikeCommands
import ShrikeEngine
import ShrikeModel
import Testing

/// What the baseline, `--since` and `--staged` take for old, and what they do not.
struct AcceptanceTests {
  static let gates = ["", "--no-baseline --since HEAD", "--no-baseline --staged"]

  private static let files = """
    import Foundation
    func remove(_ name: String) { try? FileManager.default.removeItem(at: URL.documentsDirectory.appendingPathComponent(name)) }
    func sync(_ url: URL) async throws { remove(String(decoding: try await URLSession.shared.data(from: url).0, as: UTF8.self)) }
    """
  private static let session = """
    import Foundation
    final class Session {
      static let key = "access_token"
      let store = UserDefaults.standard
      func keep(accessToken: String) { self.store.set(accessToken, forKey: Session.key) }
    }
    """

  private static func scene(_ name: String) -> String {
    """
    import UIKit
    final class \(name): UIResponder, UIWindowSceneDelegate {
      func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
        if let name = contexts.first?.url.query { remove(name) }
      }
    }
    """
  }

  private func accepted(_ files: [String: String]) throws -> Sandbox {
    let sandbox = try Sandbox(files.merging([".gitignore": ".home\n"]) { $1 })
    try sandbox.shell("git init -qb main")
    sandbox.shrike("baseline")
    try sandbox.shell("commit")
    return sandbox
  }

  @Test(arguments: gates, [false, true])
  func aNewLinkIntoAnAcceptedHelperIsNew(gate: String, hadOneBefore: Bool) throws {
    let sandbox = try accepted(["Files.swift": Self.files, "First.swift": hadOneBefore ? Self.scene("First") : ""])
    #expect(try sandbox.flawedPaths(gate) == [])
    try sandbox.write(Self.scene("Second"), to: "Second.swift")
    try sandbox.shell("git add -A")
    let findings = try sandbox.shrike("scan --format json \(gate)").json["findings"]?.elements ?? []
    #expect(findings.map { $0["path"]?.string } == ["Files.swift"])
    #expect(findings.first?["message"]?.string?.hasSuffix("Second.swift:4") == true)
  }

  @Test func pruningAcceptsNoNewOriginAndLosingOneBringsNothingBack() throws {
    let sandbox = try accepted(["Files.swift": Self.files])
    try sandbox.write(Self.scene("First"), to: "First.swift")
    sandbox.shrike("baseline --prune")
    #expect(try sandbox.flawedPaths() == ["Files.swift"])
    #expect(sandbox.shrike("baseline").errors.contains("accepts 1 finding (1 added, 0 removed)"))
    try sandbox.write("", to: "First.swift")
    #expect(try sandbox.flawedPaths() == [])
  }

  @Test(arguments: ["baseline", "baseline --prune"])
  func aScanThatHidesAFindingLeavesItsAcceptedOriginsAsTheyAre(command: String) throws {
    let unused = """
      import Foundation
      private func sync(_ url: URL) async throws {
        var name = String(decoding: try await URLSession.shared.data(from: url).0, as: UTF8.self)
        // more
        try FileManager.default.removeItem(at: URL.documentsDirectory.appendingPathComponent(name))
      }
      """
    let (sandbox, low) = (try Sandbox(["A.swift": unused]), "--min-confidence low")
    #expect(try sandbox.flawedPaths() == [] && sandbox.flawedPaths(low) == ["A.swift"])
    sandbox.shrike("baseline \(low)")
    sandbox.shrike(command)
    #expect(try sandbox.flawedPaths(low) == [])
    let more = "name += String(decoding: try await URLSession.shared.data(from: url).0, as: UTF8.self)"
    try sandbox.write(unused.replacing("// more", with: more), to: "A.swift")
    sandbox.shrike(command)
    #expect(try sandbox.flawedPaths(low) == ["A.swift"])
  }

  @Test(arguments: gates, [["Session", "Login"], ["keep", "remember"], ["self.", ""], ["Session.key", "Self.key"]])
  func aRenameOrAFormatterBringsNothingBack(gate: String, edit: [String]) throws {
    let sandbox = try accepted(["A.swift": Self.session])
    try sandbox.write(Self.session.replacing(edit[0], with: edit[1]), to: "A.swift")
    try sandbox.shell("git add -A")
    #expect(try sandbox.flawedPaths(gate) == [])
    #expect(try sandbox.flawedPaths("--no-baseline") == ["A.swift"])
  }

  @Test(arguments: gates)
  func aTypeCanBeRenamedWithItsFile(gate: String) throws {
    let sandbox = try accepted(["Session.swift": Self.session])
    try sandbox.write(Self.session.replacing("Session", with: "Login"), to: "Login.swift")
    try sandbox.shell("git rm -q Session.swift; git add -A")
    #expect(try sandbox.flawedPaths(gate) == [])
  }

  @Test(arguments: gates)
  func aFixedFlawDoesNotAcceptItsLikeInAnotherFunction(gate: String) throws {
    let sandbox = try accepted(["A.swift": Self.session])
    try sandbox.write(
      Self.session.replacing("func keep(", with: "func keep(accessToken: String) {}\nfunc other("), to: "A.swift")
    try sandbox.shell("git add -A")
    #expect(try sandbox.flawedPaths(gate) == ["A.swift"])
  }

  @Test(arguments: gates.dropFirst())
  func aReplacedSecretIsNew(gate: String) throws {
    let sandbox = try accepted(["A.swift": "let password = \"Tr0ub4dor77\"\n"])
    try sandbox.shell("echo '// moved' | cat - A.swift >B; mv B A.swift; git add -A")
    #expect(try sandbox.flawedPaths(gate) == [])
    try sandbox.shell("echo 'let password = \"C0rrectH0rse\"' >A.swift; git add -A")
    #expect(try sandbox.flawedPaths(gate) == ["A.swift"])
  }

  @Test(arguments: ["--staged", "--since other"])
  func whatAMergeBringsInIsNotNew(gate: String) throws {
    let sandbox = try accepted(["Clean.swift": Sources.clean])
    try sandbox.write(Self.session, to: "A.swift")
    try sandbox.shell(
      """
      git checkout -qb other; commit; git checkout -q main
      git -c user.name=Test -c user.email=test@example.com merge -q --no-ff --no-commit other 2>/dev/null
      """)
    try sandbox.write(Sources.weakKeychain(), to: "B.swift")
    try sandbox.shell("git add -A")
    #expect(try sandbox.flawedPaths(gate) == ["B.swift"])
  }

  @Test(arguments: ["--staged", "--since HEAD"])
  func aFilteredFileIsReadWithoutRunningItsFilter(gate: String) throws {
    let sandbox = try Sandbox(["A.swift": Self.session, ".gitattributes": "A.swift filter=hide\n"])
    try sandbox.shell(
      """
      touch -t 202001010000 A.swift; git init -qb main; git config filter.hide.clean 'tr a-z n-za-m'; commit
      git config filter.hide.clean 'touch ran'; git config filter.hide.smudge 'touch ran'
      """)
    let report = try sandbox.shrike("scan --strict --format json \(gate)").json
    #expect([report["summary"]?["preexisting"]?.text, report["summary"]?["complete"]?.text] == ["1\n", "true\n"])
    try sandbox.shell("test ! -e ran")
  }

  @Test func anEntryWhoseFindingIsOnlyLessSureIsNotFixed() throws {
    let sandbox = try accepted(["Files.swift": Self.files])
    try sandbox.write(
      Self.files.replacing("remove(String(decoding:", with: "remove(one(two(String(decoding:").replacing(
        "self))", with: "self))))"), to: "Files.swift")
    try #require(sandbox.flawedPaths("--no-baseline") == [])
    try #require(sandbox.flawedPaths("--no-baseline --min-confidence low") == ["Files.swift"])
    #expect(sandbox.shrike("baseline --prune").errors.contains("accepts 1 finding (0 added, 0 removed)"))
  }

  @Test func settingsFurtherDownAreSaidToBeUnused() throws {
    let sandbox = try Sandbox(["Shop/A.swift": Self.session, "Shop/.shrike.json": "{}"])
    sandbox.shrike("baseline", in: "Shop")
    let paths = try [".", "Shop"].map { folder in
      try sandbox.shrike("scan --format json \(folder)").json["problems"]?.elements.compactMap { $0["path"]?.string }
    }
    #expect(paths == [["Shop/.shrike-baseline.json", "Shop/.shrike.json"], []])
  }
}
