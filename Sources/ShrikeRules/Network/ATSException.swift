import ShrikeCatalog
import ShrikeModel
import ShrikeProject

/// Reports Info lists that weaken App Transport Security.
struct ATSException: Rule {
  private static let root: String = "NSAppTransportSecurity"
  private static let blanketKeys: [(key: String, scope: String)] = [
    ("NSAllowsArbitraryLoads", "all of the app's connections"), ("NSAllowsArbitraryLoadsInWebContent", "web views"),
    ("NSAllowsArbitraryLoadsForMedia", "media"),
  ]

  let id: RuleID = "ats-exception"

  func check(_ project: Project, catalog: Catalog, report: ListReporter) {
    for settings in project.infoLists.compactMap({ $0[Self.root]?.value }) {
      for (key, scope) in Self.blanketKeys {
        guard let entry = settings[key], entry.value.isTrue else { continue }
        report.at(
          entry, under: [Self.root],
          Verdict("App Transport Security is off for \(scope), so plain HTTP and old TLS are allowed"))
      }
      for domain in settings["NSExceptionDomains"]?.value.entries ?? []
      where !Hosts.isLocal(domain.key) && !Hosts.isTrusted(domain.key, by: catalog) {
        for entry in domain.value.entries {
          if let verdict = judge(entry, for: domain.key) { report.at(entry, under: [Self.root, domain.key], verdict) }
        }
      }
    }
  }

  private func judge(_ entry: PropertyEntry, for domain: String) -> Verdict? {
    if entry.key.hasSuffix("AllowsInsecureHTTPLoads"), entry.value.isTrue {
      return Verdict("plain HTTP is allowed for \(domain)")
    }
    if entry.key.hasSuffix("MinimumTLSVersion"), ["TLSv1.0", "TLSv1.1"].contains(entry.value.string) {
      return Verdict("TLS below 1.2 is allowed for \(domain)")
    }
    guard entry.key.hasSuffix("RequiresForwardSecrecy"), !entry.value.isTrue else { return nil }
    return Verdict("ciphers without forward secrecy are allowed for \(domain)", severity: .low)
  }
}
