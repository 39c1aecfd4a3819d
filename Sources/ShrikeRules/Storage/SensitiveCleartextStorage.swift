import ShrikeCatalog
import ShrikeFlow
import ShrikeModel

/// Reports card, identity and health data that is stored unencrypted in the defaults or a database.
struct SensitiveCleartextStorage: Rule {
  let id: RuleID = "sensitive-cleartext-storage"

  func check(_ flow: Flow, report: Reporter) {
    let finder: LeakFinder = LeakFinder(Sensitivity.Category.personal, in: flow)
    report.leaks(finder, at: flow.sinks(.preferences), "is stored unencrypted in the defaults")
    report.leaks(finder, at: flow.plainDatabaseStores(), "is stored in a database that is not encrypted")
  }
}
