import Foundation
import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeModel
import ShrikeSemantics

/// Reports archives that are opened without secure coding.
struct UnsafeDeserialization: Rule {
  let id: RuleID = "unsafe-deserialization"

  func check(_ flow: Flow, report: Reporter) {
    let switchedOff: [Sink] = flow.sinks(.secureCoding).filter {
      $0.values.flatMap { flow.constants(of: $0) }.contains { $0.constant == "false" }
    }
    let switchedOn: [Value] = flow.sinks(.secureCoding).filter { sink in !switchedOff.contains { $0.use == sink.use } }
      .compactMap(\.file)
    let legacy: [Sink] = flow.sinks(.unarchive).filter { sink in
      !switchedOn.contains { flow.object(of: $0) == sink.use }
    }
    let graph: FlowGraph = flow.graph(.untrusted())
    for sink in legacy
      + switchedOff.map({
        Sink(use: $0.use, values: $0.file.map { flow.program.arguments(of: flow.object(of: $0)) } ?? [])
      })
    {
      if let origin = graph.untrustedOrigin(of: sink) {
        report.at(
          sink.use, from: origin,
          Verdict("\(flow.provenance(of: origin)) and is unarchived without secure coding, so it can name any class"))
      } else if !sink.values.flatMap(flow.mentions).contains("Bundle") {
        report.at(
          sink.use,
          Verdict(
            "this archive is opened without secure coding, so it can name any class", severity: .low,
            confidence: .medium))
      }
    }
  }
}
