import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeModel
import ShrikeSemantics

/// Reports functions that accept a JWT without checking its issuer, audience and expiry, or that accept `alg: none`.
struct JWTIncompleteValidation: Rule {
  private enum Claim: String, CaseIterable {
    case issuer, audience, expiry

    var words: Set<String> {
      switch self {
      case .issuer: ["iss", "issuer", "issuers"]
      case .audience: ["aud", "audience", "audiences"]
      case .expiry: ["exp", "expiry", "expires", "expired", "expiration"]
      }
    }
  }

  private static let accepting: Set<String> = Set(
    words: "validate validated verify verified valid authenticate accept accepts trusted check")
  private static let partial: Set<String> = Set(
    words: "expired expiry expiration expiring refresh renew fresh signature issuer audience format still get current")

  let id: RuleID = "jwt-incomplete-validation"

  func check(_ flow: Flow, report: Reporter) {
    let decodings: Set<Value> = Set(flow.jwtDecodings())
    let payloadChecks: [FunctionID] = payloadChecks(in: flow)
    guard !decodings.isEmpty || !payloadChecks.isEmpty else { return }
    let program: Program = flow.program
    let incomplete: [(function: FunctionID, way: [Value], missing: [Claim])] = program.code.functions.ids.filter {
      isValidator($0, in: flow)
    }.compactMap { function in
      guard
        let way = payloadChecks.contains(function)
          ? [] : flow.firstReached(from: [function], depth: 3, where: decodings.contains),
        let missing = missingClaims(in: function, flow), !missing.isEmpty
      else { return nil }
      let callers: [FunctionID] = program.uses(of: function).map(program.outermostFunction)
      // A payload's own check is judged with the functions that verify a token, where there are any.
      if payloadChecks.contains(function),
        flow.sinks(.jwtVerifying).contains(where: {
          missingClaims(in: program.outermostFunction(of: $0.use), flow)?.isEmpty == true
        })
      {
        return nil
      }
      let isCompleted: Bool = callers.contains { missingClaims(in: $0, flow)?.isEmpty == true }
      return isCompleted
        || (missing == [.issuer, .audience] && ([function] + callers).contains { renews($0, in: flow) })
        ? nil : (function, way, missing)
    }
    let functions: Set<FunctionID> = Set(incomplete.map(\.function))
    for (function, way, missing) in incomplete {
      let inner: [FunctionID] =
        way.dropLast().flatMap(flow.callees)
        + (way.last.flatMap { program.argument("as", of: $0) } == nil ? [] : payloadChecks)
      guard functions.isDisjoint(with: inner) else { continue }
      let verifiers: [Value] = way.isEmpty ? flow.sinks(.jwtVerifying).map(\.use) : []
      let message: String =
        "'\(program.text(program[function].name))' accepts a JWT without checking its \(list(missing))"
      let ends: [Detection.Step] = program.exits(of: function).suffix(1).map {
        Detection.Step(span: program.span(of: $0), note: "the token is accepted here")
      }
      let start: Detection.Step = Detection.Step(span: program.span(of: function), note: "the token is judged here")
      report.at(
        declaration: program.span(of: function), named: program.title(of: function),
        steps: verifiers.prefix(1).map {
          Detection.Step(span: program.span(of: program.outermostFunction(of: $0)), note: "a token arrives here")
        } + flow.trace(ofCalls: Array(verifiers.prefix(1))) + [start] + flow.trace(ofCalls: way) + ends,
        Verdict(message))
    }
    for use in acceptancesOfNoAlgorithm(in: flow) {
      let function: FunctionID = program.outermostFunction(of: use)
      let start: Detection.Step = Detection.Step(span: program.span(of: function), note: "the token is judged here")
      report.at(
        use, steps: [start], Verdict("a JWT with 'alg: none' is accepted here, and such a token has no signature"))
    }
  }

  private func list(_ claims: [Claim]) -> String {
    let names: [String] = claims.map(\.rawValue)
    return [names.dropLast().joined(separator: ", "), names.last ?? ""].filter { !$0.isEmpty }.joined(separator: " or ")
  }

  private func isValidator(_ function: FunctionID, in flow: Flow) -> Bool {
    let record: Function = flow.program[function]
    guard [.function, .getter, .initializer].contains(record.kind) else { return false }
    let words: [String] = flow.program.text(
      record.kind == .initializer && record.owner.exists ? flow.program[record.owner].name : record.name
    ).words
    return words.contains(where: Self.accepting.contains) && !words.contains(where: Self.partial.contains)
  }

  /// The claims that neither a function nor its helpers look at; nil if it checks nothing, and so is no validator.
  private func missingClaims(in function: FunctionID, _ flow: Flow) -> [Claim]? {
    let program: Program = flow.program
    var seen: Set<String> = []
    var checksSignature: Bool = false
    var roots: [FunctionID] = [function] + program[function].body.compactMap { program[$0].function.ifExists }
    if flow.firstReached(
      from: roots, depth: 3, where: { program.argument("as", of: $0) != nil && flow.verifiesSignature($0) }) != nil
    {
      roots += payloadChecks(in: flow)
    }
    flow.reach(from: roots, depth: 3) { use, _ in
      guard !isIgnored(use, in: flow) else { return .skip }
      let name: String = program.name(of: use)
      if program[use].operation == .read {
        seen.formUnion(program.resolve(use).variables.compactMap(program.codingKey))
      }
      checksSignature =
        checksSignature || flow.verifiesSignature(use)
        || program.transfers(of: use).contains { $0.row.grants == .signatureVerified }
      let isOwnSetting: Bool =
        program[use].form == .bare && program.resolve(use).isProject && program[use].operation == .read
        && !program.isDecodedField(use)
      if !program.isWrite(use), !isOwnSetting, program.resolve(use).type == nil { seen.formUnion(name.words) }
      if name == "validateClaims" || (name == "check" && program.argument("issuer", of: use) != nil) {
        seen.insert("exp")
      }
      for operand in program.operands(of: use) where program.resolve(use).type == nil || !program.resolve(use).isProject
      {
        if let key = program.constantText(of: operand.value).whole, key.count == 3 { seen.insert(key) }
        if !program.resolve(use).isProject { seen.insert(program.text(operand.label)) }
      }
      return program.resolve(use).type == nil ? .enter : .skip
    }
    let missing: [Claim] = Claim.allCases.filter { $0.words.isDisjoint(with: seen) }
    return missing.count == Claim.allCases.count && !checksSignature ? nil : missing
  }

  /// The `verify` methods that JWTKit calls on a payload.
  private func payloadChecks(in flow: Flow) -> [FunctionID] {
    flow.program.functions(named: "verify").filter {
      flow.program.declaration(flow.program[$0].owner, isA: "JWTPayload")
    }
  }

  /// Whether a claim is only tested for presence, or in a condition that decides nothing.
  private func isIgnored(_ use: Value, in flow: Flow) -> Bool {
    let program: Program = flow.program
    let users: [Value] = flow.consumers(of: use)
    let isPresenceTest: (Value) -> Bool = {
      program[$0].operation == .operatorCall && program.arguments(of: $0).contains { program[$0].form == .null }
    }
    if program[use].operation != .call, !users.isEmpty, users.allSatisfy(isPresenceTest) { return true }
    let statement: [Value] = program.body(of: program.function(of: use)).filter {
      program[$0].statement == program[use].statement
    }
    let tests: [Value] = statement.filter(flow.isBranchedOn)
    guard !tests.isEmpty, !statement.contains(where: { program[$0].operation == .bind && program[$0].name.exists })
    else { return false }
    let controlled: [Value] = tests.flatMap { test in
      [true, false].flatMap { flow.instructions(controlledBy: test, holds: $0) }
    }
    let logs: Bool = controlled.contains { flow.isSink($0, of: .log) }
    return logs
      && !controlled.contains {
        [.exit, .write].contains(program[$0].operation) || (program[$0].operation == .bind && program[$0].name.exists)
      }
  }

  /// Whether a function asks for a new token, which makes an expiry test in or under it a helper for that.
  private func renews(_ function: FunctionID, in flow: Flow) -> Bool {
    flow.program[function].body.contains {
      flow.program[$0].operation == .call && flow.program.name(of: $0).hasWord(in: ["refresh", "renew"])
    }
  }

  private func acceptancesOfNoAlgorithm(in flow: Flow) -> [Value] {
    let program: Program = flow.program
    let unchecked: [Value] = flow.sinks(.jwtVerifying).map(\.use).filter { !flow.verifiesSignature($0) }
    let compared: [Value] = flow.occurrences(of: ["=="]).filter { comparison in
      let sides: [Value] = program.arguments(of: comparison)
      guard sides.contains(where: { program.constantText(of: $0).whole?.lowercased() == "none" }),
        sides.flatMap({ flow.mentions(in: $0).prefix(8) }).contains(where: { $0 == "alg" || $0 == "algorithm" })
      else { return false }
      return flow.instructions(controlledBy: comparison, holds: true).contains { exit in
        program[exit].operation == .exit && program[exit].base.exists
          && !["false", "nil"].contains(program.name(of: program[exit].base))
      }
    }
    return unchecked + compared
  }
}

extension Program {
  /// Whether a read is of a field of a decodable type, as a payload's own methods make.
  fileprivate func isDecodedField(_ read: Value) -> Bool {
    resolve(read).variables.contains { variable in
      ["Decodable", "JWTPayload", "Claims"].contains { declaration(self[variable].owner, isA: $0) }
    }
  }
}
