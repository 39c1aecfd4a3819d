import Foundation
import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeModel
import ShrikeSemantics

/// Reports `http` and `ws` addresses that the app really requests.
struct CleartextHTTP: Rule {
  let id: RuleID = "cleartext-http"

  func check(_ flow: Flow, report: Reporter) {
    let program: Program = flow.program
    let starts: Set<Value> = Set(
      flow.literals { ["http", "ws"].contains($0) || $0.hasPrefix("http://") || $0.hasPrefix("ws://") })
    guard !starts.isEmpty else { return }
    var search: Search = Search(.content)
    search.stoppedBy = [.notAtStart, .outsideAddress, .rewritten, .extracted]
    (search.mostHops, search.stopsAtPlainTypes) = (Limits.secretHops + 1, true)
    search.judge = { starts.contains($0.value) ? .found(.marked("an address without TLS")) : .proceed }
    let graph: FlowGraph = flow.graph(search)
    let pages: [Sink] = flow.sinks(.webPage).filter { program.resolve($0.use).name != "SFSafariViewController" }
    for sink in flow.requests() + pages {
      for origin in sink.values.flatMap({ graph.origins(of: $0) }) {
        let host: String = host(after: origin.value, in: flow)
        guard !flow.isRuledOut(origin.value), !Hosts.isLocal(host), !Hosts.isTrusted(host, by: program.catalog) else {
          continue
        }
        guard !isOnlyForPrivateHosts(origin.value, in: flow) else { continue }
        let isKnown: Bool = !host.isEmpty && !host.contains(ConstantText.gap)
        let steps: [Detection.Step] =
          flow.trace(of: origin) + [Detection.Step(span: program.span(of: sink.use), note: "requested here")]
        let message: String =
          "\(isKnown ? host : "this address") is requested without TLS, so anyone on the network can read and change the traffic"
        report.at(
          origin.value, steps: steps, Verdict(message, confidence: min(origin.confidence, isKnown ? .high : .medium)))
      }
    }
  }

  /// Whether a scheme is only chosen once the host has turned out to be local, or an onion service.
  private func isOnlyForPrivateHosts(_ start: Value, in flow: Flow) -> Bool {
    flow.conditions(controlling: start).contains { condition, holds in
      holds
        && flow.terms(of: condition).allSatisfy { test in
          flow.program.name(of: test) != "!="
            && flow.program.arguments(of: test).compactMap { flow.program.constantText(of: $0).whole }.contains {
              Hosts.isLocal($0) || $0 == ".onion"
            }
        }
    }
  }

  private func host(after start: Value, in flow: Flow) -> String {
    let program: Program = flow.program
    guard let user = program.users(of: start).first else { return "" }
    guard program[user].operation == .write, program.name(of: user) == "scheme" else {
      return Hosts.host(of: program.constantText(of: program[user].operation == .template ? user : start).pattern)
    }
    let hosts: [Value] = flow.versions(of: flow.object(of: user)).filter {
      program[$0].operation == .write && program.name(of: $0) == "host"
    }
    return hosts.flatMap(program.arguments).first.map { program.constantText(of: $0).pattern } ?? ""
  }
}
