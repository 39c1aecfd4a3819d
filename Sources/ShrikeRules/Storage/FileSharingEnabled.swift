import Foundation
import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeModel
import ShrikeProject
import ShrikeSemantics

/// Reports apps whose Documents folder is open to Files and Finder.
struct FileSharingEnabled: Rule {
  let id: RuleID = "file-sharing-enabled"

  func check(_ project: Project, words: SensitiveWords, report: ListReporter) {
    for entry in project.infoLists.compactMap({ $0["UIFileSharingEnabled"] }) where entry.value.isTrue {
      report.at(entry, Verdict("everything in the app's Documents folder can be read and changed through Finder"))
    }
  }
}
