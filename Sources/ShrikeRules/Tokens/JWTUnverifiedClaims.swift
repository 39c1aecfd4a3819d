import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeModel
import ShrikeSemantics

/// Reports decisions about roles and entitlements that rest on a JWT whose signature was not checked.
struct JWTUnverifiedClaims: Rule {
  private static let privileges: Set<String> = Set(
    words: """
      role roles scope scopes admin administrator superuser moderator permission permissions entitlement entitlements premium
      pro plan tier groups subscription subscriber privilege privileges authorities staff paid
      """)
  private static let displayTypes: Set<String> = [
    "Color", "UIColor", "Image", "UIImage", "String", "LocalizedStringKey", "Font",
  ]

  let id: RuleID = "jwt-unverified-claims"

  func check(_ flow: Flow, report: Reporter) {
    let decodings: Set<Value> = Set(flow.jwtDecodings())
    guard !decodings.isEmpty else { return }
    let program: Program = flow.program
    var search: Search = Search(.influence)
    search.stoppedBy = .signatureVerified
    search.judge = { visit in
      if decodings.contains(visit.value) {
        return flow.verifiesSignature(visit.value) ? .stop : .found(.marked("a JWT whose signature is not checked"))
      }
      if visit.isWhole, flow.isMachinery(program.type(of: visit.value)) { return .stop }
      // What a server answers is its own word, whichever claim it was asked about.
      if program[visit.value].operation == .call, flow.tier(of: visit.value) == .server { return .stop }
      // The result of a comparison is a decision of its own, and is reported there.
      return program[visit.value].operation == .operatorCall || program.name(of: visit.value) == "contains"
        ? .stop : .proceed
    }
    let graph: FlowGraph = flow.graph(search)
    for (decision, inputs) in decisions(in: flow)
    where inputs.contains(where: { namesPrivilege($0, in: flow) }) && !onlyDisplays(decision, in: flow) {
      guard let origin = inputs.compactMap({ graph.origin(of: $0, at: decision) }).min(by: { $0.doubts < $1.doubts })
      else { continue }
      report.at(
        decision, from: origin,
        Verdict("this decision rests on a claim of a JWT whose signature is not checked, so anyone can forge it"))
    }
  }

  /// Comparisons, membership tests and flags that are branched on or returned, with their inputs.
  private func decisions(in flow: Flow) -> [(Value, [Value])] {
    let program: Program = flow.program
    let comparisons: [Value] = flow.occurrences(of: ["==", "!=", "contains", "isSuperset", "isDisjoint"]).filter {
      test in
      program[test].operation != .read && !program.arguments(of: test).contains { program[$0].form == .null }
    }
    let returned: [Value] = program.code.functions.ids.filter {
      program[$0].resultType.exists && program.text(program.code.types[program[$0].resultType].name) == "Bool"
    }
    .filter { program.uses(of: $0).isEmpty || program[$0].kind == .closure }.flatMap(program.results)
    let flags: [Value] = (flow.branchConditions() + returned).filter { flag in
      let operation: Instruction.Operation = program[flag].operation
      guard operation == .operatorCall else { return operation != .isPresent && operation != .isCase }
      // A condition that holds a comparison is judged at that comparison.
      return !flow.terms(of: flag).contains { [.operatorCall, .literal].contains(program[$0].operation) }
    }
    return comparisons.map { ($0, program.arguments(of: $0) + (program[$0].form == .member ? [program[$0].base] : [])) }
      + flags.map { ($0, [$0]) }
  }

  /// Whether a privilege is named in an expression or in the locals that it is read from.
  private func namesPrivilege(_ value: Value, in flow: Flow, depth: Int = 0) -> Bool {
    let instruction: Instruction = flow.program[value]
    if flow.program.name(of: value).hasWord(in: Self.privileges) { return true }
    guard depth < 6, instruction.operation != .phi, instruction.operation != .closure else { return false }
    let inputs: [Value] =
      flow.program.arguments(of: value)
      + (instruction.base.exists && instruction.form != .bare ? [instruction.base] : [])
    return inputs.prefix(4).contains { namesPrivilege($0, in: flow, depth: depth + 1) }
  }

  /// Whether a decision only picks a colour, an icon, a caption or a line for the log.
  private func onlyDisplays(_ decision: Value, in flow: Flow) -> Bool {
    let program: Program = flow.program
    let function: FunctionID = program.function(of: decision)
    if program[function].resultType.exists,
      program.resultType(of: function).externalName.map(Self.displayTypes.contains) == true
    {
      return true
    }
    let arms: [[Value]] = [true, false].map { flow.instructions(controlledBy: decision, holds: $0) }
    let effects: [Value] = arms.joined().filter {
      program[$0].operation == .call || program[$0].operation == .write
        || program[$0].operation == .exit && program[$0].base.exists && !flow.isSink(program[$0].base, of: .log)
    }
    let onlyLogs: Bool =
      arms.allSatisfy { !$0.isEmpty } && !effects.isEmpty && effects.allSatisfy { flow.isSink($0, of: .log) }
    return onlyLogs || flow.onlyPicksLook(decision)
  }
}
