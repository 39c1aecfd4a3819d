import Foundation
import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeModel
import ShrikeSemantics

/// Reports script message handlers that give out a secret, or act, for any frame.
struct WebViewUncheckedBridge: Rule {
  let id: RuleID = "webview-unchecked-bridge"

  func check(_ flow: Flow, report: Reporter) {
    let program: Program = flow.program
    let handlers: [FunctionID] = program.functions(named: "userContentController").filter { function in
      program.parameters(of: function).contains { program.type(of: $0.value).externalName == "WKScriptMessage" }
    }
    guard !handlers.isEmpty, !flow.screensScriptMessages else { return }
    let secrets: FlowGraph = flow.graph(
      flow.secretSearch(Sensitivity.Category.credentials.union(Sensitivity.Category.personal)))
    for handler in handlers {
      let start: Detection.Step = Detection.Step(
        span: program.span(of: handler), note: "a script in any frame can call this")
      func reportLeak(of value: Value, at use: Value, after calls: [Value]) {
        guard let origin = secrets.origin(of: value, under: flow.chain(through: calls.reversed())),
          let leak = Leak(origin)
        else { return }
        let steps: [Detection.Step] = [start] + flow.trace(of: origin) + flow.trace(ofCalls: calls + [use])
        report.at(
          use, steps: steps,
          Verdict("\(leak.phrase) and is given to any frame that asks", confidence: origin.confidence))
      }
      for exit in program.exits(of: handler) where program[exit].base.exists && !checksOrigin(at: exit, in: flow) {
        reportLeak(of: program[exit].base, at: exit, after: [])
      }
      flow.reach(from: [handler], depth: 4) { use, calls in
        guard program[use].operation == .call, !checksOrigin(at: use, in: flow) else { return .skip }
        if program[use].form == .plain && isReply(use, in: flow) || flow.isSink(use, of: .script) {
          for given in program.arguments(of: use).prefix(2) { reportLeak(of: given, at: use, after: calls) }
        }
        guard flow.isSensitiveAction(use), !flow.guards.ambientFacts(at: use).contains(.userConfirmed) else {
          return .enter
        }
        let message: String = "any frame can run '\(program.name(of: use))', since its origin is not checked"
        report.at(use, steps: [start] + flow.trace(ofCalls: calls + [use]), Verdict(message, confidence: .medium))
        return .skip
      }
    }
  }

  private func isReply(_ call: Value, in flow: Flow) -> Bool {
    flow.nameOfReference(flow.program[call].base).hasWord(in: ["reply", "respond"])
  }

  private func checksOrigin(at use: Value, in flow: Flow) -> Bool {
    flow.guards.ambientFacts(at: use).contains(.originChecked)
      || flow.guards.domainChecks(at: use).contains {
        ($0.contains("frameInfo") || $0.contains("securityOrigin"))
          && !["protocol", "scheme", "isMainFrame"].contains($0.last)
      }
  }
}
