import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeSemantics

extension Flow {
  /// Whether the app hands script messages on from a handler that looks at their origin first. The handlers behind such
  /// a proxy are held by the SDK's protocol, so which of them it guards cannot be seen.
  var screensScriptMessages: Bool {
    occurrences(of: ["userContentController"]).contains { use in
      program[use].operation == .call
        && conditions(controlling: use).contains { mentions(in: $0.condition).contains("securityOrigin") }
    }
  }
}
