import ShrikeGuides
import ShrikeModel
import ShrikeRules
import Testing

struct RulesTests {
  @Test func rulesGuidesAndCasesHaveTheSameIdsInOrder() {
    #expect(Rules.ids == Guides.all.map(\.id).sorted())
    #expect(Rules.ids == Set(Case.all.map(\.rule)).sorted())
  }

  @Test(arguments: Rules.ids)
  func ruleHasFlawedAndSafeCases(id: RuleID) throws {
    #expect(try Set(Case.all.filter { $0.rule == id }.map { try $0.read().flaws.isEmpty }) == [true, false])
  }

  @Test(arguments: Rules.ids)
  func guideShowsAFlawAndCleanCode(id: RuleID) throws {
    let guide = try #require(Guides.guide(for: id))
    let incorrect = try scan([guide.incorrect.fileName: guide.incorrect.text])
    let correct = try scan([guide.correct.fileName: guide.correct.text])
    #expect(incorrect.findings.map(\.rule).contains(id))
    #expect(correct.findings.map { "\($0.rule) at line \($0.location.line)" } == [])
    #expect(incorrect.problems + correct.problems == [])
  }

  @Test func walletHasTheFlawsThatItsReadmeLists() throws {
    let rows = try #require(files(in: "Examples")["README.md"]).split(separator: "\n").filter { $0.hasPrefix("| `") }
    let found = try Set(scan(files(in: "Examples/Wallet")).findings.map(\.rule.rawValue))
    #expect(found.sorted() == rows.map { String($0.split(separator: "`")[1]) }.sorted())
    #expect(found.count == 10)
  }

  @Test func safeWalletIsClean() throws {
    let result = try scan(files(in: "Examples/SafeWallet"))
    #expect(result.findings.map { "\($0.rule) in \($0.location.path)" } == [])
    #expect(result.problems == [] && result.summary.suppressed == 0)
  }

  @Test func aRuleAloneGivesItsShareAndJobsChangeNothing() throws {
    var project = try files(in: "Examples/Wallet")
    for guide in Guides.all { project["\(guide.id)/\(guide.incorrect.fileName)"] = guide.incorrect.text }
    let whole = try scan(project)
    #expect(Set(whole.findings.map(\.rule)).count > Rules.ids.count * 3 / 4)
    let differing = try Rules.ids.filter { id in
      try scan(project, rules: [id]).findings != whole.findings.filter { $0.rule == id }
    }
    #expect(differing == [])
    #expect(try scan(project, jobs: 2) == whole)
  }
}
