import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeModel
import ShrikeSemantics

/// Reports access that rests on the Boolean from `evaluatePolicy` alone.
struct BiometricBypassable: Rule {
  let id: RuleID = "biometric-bypassable"

  func check(_ flow: Flow, report: Reporter) {
    let program: Program = flow.program
    let prompts: [Sink] = flow.sinks(.biometricPrompt)
    guard !prompts.isEmpty else { return }
    let keychainContexts: [Value] = flow.entries { $0 == "kSecUseAuthenticationContext" }.flatMap(\.values)
    let keyContexts: [Value] = flow.occurrences(of: ["PrivateKey", "authenticationContext"]).filter {
      program[$0].operation == .call
    }.compactMap { call in
      program.name(of: call) == "PrivateKey"
        ? program.argument("authenticationContext", of: call) : program.arguments(of: call).first
    }
    let origins: ([Value]) -> [Value] = { $0.flatMap { flow.constants(of: $0) }.map(\.value) }
    let bound: [Value] = origins(keychainContexts + keyContexts)
    // A search that ends at a property which many objects have still knows that property.
    for prompt in prompts
    where !origins(prompt.values).contains(where: { context in bound.contains { flow.isSame($0, as: context) } }) {
      report.at(
        prompt.use,
        Verdict(
          "access rests on this prompt's Boolean result, which a hooked app can change; no keychain item is bound to it"
        ))
    }
  }
}
