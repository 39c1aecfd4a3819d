import Foundation
import ShrikeCatalog
import ShrikeFlow
import ShrikeModel

/// Reports keychain items that can be read while the device is locked, or that move to other devices.
struct KeychainWeakAccessibility: Rule {
  let id: RuleID = "keychain-weak-accessibility"

  func check(_ flow: Flow, report: Reporter) {
    let items: [Sink] = flow.sinks(.keychainItem) + flow.entries { $0 == "kSecPrivateKeyAttrs" }
    for (sink, key) in items.map({ ($0, "kSecAttrAccessible") })
      + flow.sinks(.keychainClass).map({ ($0, String?.none) })
    {
      for supply in flow.supplies(of: sink, key: key, constant: isAlways) {
        let name: String = supply.evidence.constant ?? ""
        let stronger: String = name.replacingOccurrences(of: "ThisDeviceOnly", with: "")
          .replacingOccurrences(of: "Always", with: "WhenUnlockedThisDeviceOnly").replacingOccurrences(
            of: "always", with: "whenUnlockedThisDeviceOnly")
        let fix: Fix? = flow.fix(replacing: supply.evidence, with: stronger, "Use \(stronger)")
        report.at(supply, Verdict("'\(name)' leaves this keychain item readable while the device is locked", fix: fix))
      }
    }
    let credentials: FlowGraph = flow.graph(flow.secretSearch(Sensitivity.Category.credentials))
    for item in items {
      let classes: [Origin] = item.values.flatMap { flow.constants(of: $0, key: "kSecAttrAccessible") }
      guard let moving = classes.first(where: movesBetweenDevices),
        let leak = Leak(item.values.lazy.compactMap { credentials.origin(of: $0, key: "kSecValueData") }.first)
      else { continue }
      let message: String = "\(leak.phrase), and its class lets a backup carry it to another device"
      report.at(item.use, from: moving, Verdict(message, severity: .low, confidence: .low))
    }
  }

  private func isAlways(_ origin: Origin) -> Bool {
    origin.constant?.hasWord(in: ["always"]) == true
  }

  private func movesBetweenDevices(_ origin: Origin) -> Bool {
    origin.constant.map { $0.hasPrefix("kSecAttrAccessible") && !$0.hasSuffix("ThisDeviceOnly") } == true
      && !isAlways(origin)
  }
}
