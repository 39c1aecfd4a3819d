import ShrikeCatalog
import ShrikeModel
import ShrikeProject

/// Reports apps whose Documents folder is open to Files and Finder.
struct FileSharingEnabled: Rule {
  let id: RuleID = "file-sharing-enabled"

  func check(_ project: Project, catalog: Catalog, report: ListReporter) {
    for entry in project.infoLists.compactMap({ $0["UIFileSharingEnabled"] }) where entry.value.isTrue {
      report.at(entry, Verdict("everything in the app's Documents folder can be read and changed through Finder"))
    }
    for list in project.infoLists where list["UIFileSharingEnabled"]?.value.isTrue != true {
      guard let entry = list["UISupportsDocumentBrowser"], entry.value.isTrue else { continue }
      report.at(
        entry, Verdict("everything in the app's Documents folder can be read and changed through the Files app"))
    }
  }
}
