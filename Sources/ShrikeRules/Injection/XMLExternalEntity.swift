import Foundation
import ShrikeCatalog
import ShrikeFlow
import ShrikeModel
import ShrikeSemantics

/// Reports XML parsers that load external entities from documents that the app did not ship.
struct XMLExternalEntity: Rule {
  private static let enabling: Set<String> = Set(
    words:
      "true always noNetwork sameOriginOnly nodeLoadExternalEntitiesAlways nodeLoadExternalEntitiesSameOriginOnly XML_PARSE_NOENT XML_PARSE_DTDLOAD"
  )

  let id: RuleID = "xml-external-entity"

  func check(_ flow: Flow, report: Reporter) {
    let enabled: [Supply<Origin>] = flow.sinks(.xmlEntities).filter {
      $0.file.map { flow.mentions(in: $0).contains("Bundle") } != true
    }
    .flatMap { flow.supplies(of: $0, constant: { $0.constant.map(Self.enabling.contains) == true }) }
    // One parser often has both of its switches set.
    for supplies in Dictionary(grouping: enabled, by: { flow.program.function(of: $0.anchor) }).values {
      let others: [Detection.Step] = supplies.dropFirst().map {
        Detection.Step(span: flow.program.span(of: $0.anchor), note: "also enabled here")
      }
      let message: String =
        "this parser loads external entities, so a document can make it read local files or other addresses"
      report.at(supplies[0], from: supplies[0].evidence, later: others, Verdict(message))
    }
  }
}
