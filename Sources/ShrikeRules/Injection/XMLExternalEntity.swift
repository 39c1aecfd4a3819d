import Foundation
import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeModel
import ShrikeProject
import ShrikeSemantics

/// Reports XML parsers that load external entities from documents that the app did not ship.
struct XMLExternalEntity: Rule {
  private static let enabling: Set<String> = Set(
    words:
      "true always noNetwork sameOriginOnly nodeLoadExternalEntitiesAlways nodeLoadExternalEntitiesSameOriginOnly XML_PARSE_NOENT XML_PARSE_DTDLOAD"
  )

  let id: RuleID = "xml-external-entity"

  func check(_ flow: Flow, report: Reporter) {
    for sink in flow.sinks(.xmlEntities) where sink.file.map({ flow.mentions(in: $0).contains("Bundle") }) != true {
      for supply in flow.supplies(of: sink, constant: { $0.constant.map(Self.enabling.contains) == true }) {
        report.at(
          supply,
          Verdict("this parser loads external entities, so a document can make it read local files or other addresses"))
      }
    }
  }
}
