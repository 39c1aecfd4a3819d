import ShrikeCatalog
import ShrikeFlow
import ShrikeModel

/// Reports tokens, passwords and keys that are stored anywhere but in the Keychain.
struct CredentialOutsideKeychain: Rule {
  let id: RuleID = "credential-outside-keychain"

  func check(_ flow: Flow, report: Reporter) {
    let finder: LeakFinder = LeakFinder(Sensitivity.Category.credentials, in: flow)
    report.leaks(finder, at: flow.sinks(.preferences), "is stored in the defaults, a plain file that backups include")
    report.leaks(
      finder, at: flow.sinks(.fileContents, .protectedContents), "is written to a file instead of the Keychain")
    report.leaks(finder, at: flow.plainDatabaseStores(), "is stored in a database that is not encrypted")
  }
}
