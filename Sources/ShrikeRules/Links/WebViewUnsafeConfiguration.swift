import Foundation
import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeModel

/// Reports web views that can read local files freely, or that can be inspected in a release build.
struct WebViewUnsafeConfiguration: Rule {
  private static let fileAccessKeys: Set<String> = ["allowFileAccessFromFileURLs", "allowUniversalAccessFromFileURLs"]
  private static let containerNames: Set<String> = Set(
    words:
      "NSHomeDirectory homeDirectory documentDirectory documentsDirectory libraryDirectory applicationSupportDirectory /"
  )
  private static let switches: Set<String> = Set(
    words: "debug debugging developer inspect inspectable inspector internal beta testflight")

  let id: RuleID = "webview-unsafe-configuration"

  func check(_ flow: Flow, report: Reporter) {
    for sink in flow.sinks(.webSetting) {
      let keys: [String] =
        sink.key.map { flow.constants(of: $0) }?.compactMap { $0.constant?.trimmingCharacters(in: ["_"]) } ?? []
      let key: String? = keys.first(where: Self.fileAccessKeys.contains)
      guard sink.key == nil || key != nil || keys.contains("developerExtrasEnabled") else { continue }
      let values: [Origin] = sink.values.flatMap { flow.constants(of: $0) }
      guard let enabled = values.first(where: { ["true", "TRUE", "1", "YES"].contains($0.constant) }) else { continue }
      if let key {
        report.at(sink.use, from: enabled, Verdict("'\(key)' lets a script in a local page read the app's other files"))
      } else if values.count == 1, !isBehindSwitch(sink.use, in: flow) {
        report.at(
          sink.use, from: enabled,
          Verdict("this web view can be inspected and scripted from a connected Mac, in release builds too"))
      }
    }
    for sink in flow.sinks(.webReadAccess) {
      let names: [String] = sink.values.flatMap(flow.mentions)
      let isNarrowed: Bool = names.contains { $0.hasPrefix("appending") || ($0.hasPrefix("/") && $0.count > 1) }
      guard names.contains(where: Self.containerNames.contains), !isNarrowed else { continue }
      report.at(sink.use, Verdict("the page that is loaded here may read a whole folder of the app's private files"))
    }
  }

  private func isBehindSwitch(_ use: Value, in flow: Flow) -> Bool {
    flow.conditions(controlling: use).flatMap { flow.mentions(in: $0.condition).prefix(8) }.contains {
      $0.hasWord(in: Self.switches)
    }
  }
}
