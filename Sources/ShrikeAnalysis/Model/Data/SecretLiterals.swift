import Foundation
import ShrikeIR
import ShrikeModel
import ShrikeProject

/// Finds the literals that are secrets.
final class SecretLiterals: AnalysisPart {
  private var judgedNames: QuickMap<String, Sensitivity?> = [:]

  func all() -> [SecretLiteral] {
    let candidates: [Value] = mentions.literals {
      $0.utf8.count >= SecretForms.shortestValue && ($0.utf8.count >= 20 || !$0.utf8.contains(0x20))
    }
    return candidates.compactMap(byFormOrName) + sentAsCredentials() + program.product.keyFiles.compactMap(bundled)
  }

  /// With no project file to say what is bundled, a key counts if the code names its file.
  private func bundled(_ key: KeyFile) -> SecretLiteral? {
    let (name, stem): (String, String) = (Path.name(of: key.start.path), Path.stem(of: key.start.path))
    let loadings: [Value] = mentions.literals { $0 == name || $0 == stem }
    guard program.product.kind == .app || !loadings.isEmpty else { return nil }
    let site = Site(
      span: key.start, statement: nil, declaration: name, subject: name,
      trace: loadings.prefix(1).map { traces.step(at: $0, "the app loads it here") },
      assumptions: key.isArchive ? [.archiveHoldsKey] : [])
    return SecretLiteral(sign: .file, site: site, spans: [key.content])
  }

  private func byFormOrName(_ literal: Value) -> SecretLiteral? {
    let text: String = program.name(of: literal)
    if SecretForms.hasSecretForm(text) { return secret(literal, .form, assuming: []) }
    let value: String =
      text.hasPrefix("Bearer ") || text.hasPrefix("Basic ") ? String(text.drop { $0 != " " }.dropFirst()) : text
    guard SecretForms.isOneWordOrPhrase(value), let (name, sensitivity) = role(of: literal) else { return nil }
    // `keyHasToken = "has-token"` only spells its own name.
    // A one-time code that is tested against fixed digits is a fixed password.
    let isFixedCode: Bool =
      sensitivity.dataClass == .oneTimeCode && text.allSatisfy(\.isNumber)
      && program.users(of: literal).map(program.name) == ["=="]
    guard isFixedCode || SecretForms.isValue(value, of: sensitivity, words: words),
      value.words.isEmpty || !Set(value.words).isSubset(of: name.words),
      !isPublicIdentifier(value, named: name), !isOnlyUsedAsName(literal)
    else { return nil }
    let found: SecretLiteral = secret(literal, .name(name), assuming: [sensitivity.isClear ? .clearName : .likelyName])
    // `consumerKey` and `consumerSecret` are the halves of one credential.
    let stem: [String] = name.words.dropLast()
    let pair: Cause? =
      ["key", "secret"].contains(name.words.last) && !stem.isEmpty
      ? Cause(nil, "\(found.site.span.path) \(program.owner(of: literal).index) \(stem)") : nil
    let isPaired: Bool = ["Key", "Secret"].allSatisfy {
      program.symbol(name.dropLast(name.words.last?.count ?? 0) + $0).exists
    }
    return SecretLiteral(sign: found.sign, site: found.site.caused(by: isPaired ? pair : nil), spans: found.spans)
  }

  /// A constant with a neutral name is a secret if it is sent as one.
  private func sentAsCredentials() -> [SecretLiteral] {
    let sendings: [Sink] =
      sinks.all(.header, .queryItem).filter {
        $0.key.map { folding.keyName(of: $0).flatMap(words.judge(name:)) != nil } ?? true
      }
      + sinks.sensitiveEntries { $0.isClear && $0.dataClass == .apiKey }
    let token = Sensitivity(dataClass: .token, strength: .weak)
    return sendings.flatMap { sink in
      let parts: [Value] = sink.values.map(program.definition).flatMap {
        program[$0].operation == .template ? program.arguments(of: $0) : [$0]
      }
      return parts.flatMap { constants.all(of: $0) }.compactMap { origin -> SecretLiteral? in
        guard case .literal(let text, .string) = origin.kind, program[origin.value].operation == .literal,
          SecretForms.isValue(text, of: token, words: words),
          !origin.route.dropFirst().contains(where: { program.words(of: $0).hasWord(in: Vocabulary.concealing) })
        else { return nil }
        return secret(origin.value, .use, assuming: [.knownByUse], then: [traces.step(at: sink.use, "sent here")])
      }
    }
  }

  private func secret(
    _ literal: Value, _ sign: SecretLiteral.Sign, assuming assumptions: Assumptions, then later: [Detection.Step] = []
  ) -> SecretLiteral {
    let span: Span = program.span(of: literal)
    var site: Site = sites.at(literal, steps: declaration(around: literal) + later, inBinary: true).assuming(
      assumptions)
    site.assumptions.insert(.templateFile, if: isTemplate(span.path) && !isUsed(literal))
    site.assumptions.insert(.debugOnly, if: isInUnusedTest(literal))
    // Replacing a secret means replacing every copy of it.
    return SecretLiteral(
      sign: sign, site: site.caused(by: Cause(span, spansRules: true), Cause(nil, program.name(of: literal))),
      spans: [span])
  }

  /// Whether a literal is an input or an expected result of a self-test that nothing runs.
  private func isInUnusedTest(_ literal: Value) -> Bool {
    let function: FunctionID = program.outermostFunction(of: literal)
    return program[function].kind == .function && program.words(program[function].name).first == "test"
      && callGraph.uses(of: function).isEmpty
  }

  /// Whether a constant is only ever given to APIs that take the name of a key, an image or a service.
  private func isOnlyUsedAsName(_ literal: Value) -> Bool {
    guard let constant = program[program.function(of: literal)].variable.ifExists else { return false }
    let reads: [Value] = callGraph.accesses(of: constant)
    return !reads.isEmpty
      && reads.allSatisfy { read in
        defUse.consumers(of: read).contains { call in
          !resolver.resolve(call).isProject
            && (PlatformNames.namingCalls.contains(program.name(of: call))
              || PlatformNames.namingLabels.contains { program.argument($0, of: call).map(program.definition) == read })
        }
      }
  }

  /// App Center's "app secret" and Datadog's client token only say which app is reporting.
  private func isPublicIdentifier(_ text: String, named name: String) -> Bool {
    (name.ends(inAnyCase: "appsecret") && UUID(uuidString: text) != nil && program.symbol("AppCenter").exists)
      || (text.hasPrefix("pub") && text.count == 35 && text.dropFirst(3).allSatisfy(\.isHexDigit))
  }

  /// Whether a file such as `Keys-sample.swift` only shows what the real, uncommitted one looks like.
  private func isTemplate(_ path: String) -> Bool {
    let parts: [Substring] = Path.name(of: path).lowercased().split { "-._".contains($0) }
    return parts.count > 2 && ["demo", "sample", "example", "template"].contains(parts[parts.count - 2])
  }

  private func declaration(around literal: Value) -> [Detection.Step] {
    let variable: VariableID? = program[program.function(of: literal)].variable.ifExists
    return variable.map { [Detection.Step(span: program.span(of: $0), note: "declared here")] } ?? []
  }

  /// The sensitive name that a literal is given, stored under, passed as or compared with.
  private func role(of literal: Value) -> (String, Sensitivity)? {
    guard let user = program.users(of: literal).first else { return nil }
    let operands: [Value] = program.arguments(of: user)
    var name: String = ""
    switch program[user].operation {
    case .bind, .write:
      name = program.name(of: user)
    case .exit:
      let function: Function = program[program.function(of: user)]
      guard function.variable.exists, program[function.variable].kind != .enumCase else { return nil }
      let ownerName: Symbol = function.owner.exists ? program[function.owner].name : .absent
      let text: String = program.name(of: literal)
      let isCaption: Bool =
        program.words(ownerName).hasWord(in: Vocabulary.captionOwners)
        && (!text.contains(where: \.isNumber) || text.words.last == program.words(function.name).last)
      name = isCaption ? "" : program.text(function.name)
      // In a type such as `APIKeys`, a member is named for its service.
      if secretNames.sensitivity(ofName: ownerName)?.dataClass == .apiKey, words.judge(name: name) == nil,
        !name.isEmpty,
        !name.hasWord(in: Vocabulary.harmlessNouns.union(["public", "publishable", "client"]))
      {
        return ("\(program.text(ownerName)).\(name)", Sensitivity(dataClass: .apiKey, strength: .weak))
      }
    case .array:
      // Splitting a secret into parts does not hide it.
      return program.users(of: user).first { program.name(of: $0) == "joined" }.flatMap(role)
    case .merge:
      return operands.last == literal && operands.count == 2 ? role(of: user) : nil
    case .dictionary, .subscriptWrite:
      guard let position = operands.firstIndex(of: literal), position % 2 == 1 else { return nil }
      name = folding.keyName(of: operands[position - 1]) ?? ""
    case .operatorCall where program.name(of: user) == "==" || program.name(of: user) == "!=":
      guard let other = operands.first(where: { $0 != literal }) else { return nil }
      let isControl: Bool = program.name(of: other) == "text" && program[other].base.exists
      name = mentions.nameOfReference(isControl ? program[other].base : other)
      if isControl {
        let isMasked: Bool = PasswordFields(analyses).isMasked(program[other].base)
        return (words.judge(control: name) ?? (isMasked ? Sensitivity(dataClass: .password, strength: .likely) : nil))
          .map { (name, $0) }
      }
    case .call:
      guard let operand = program.operands(of: user).first(where: { $0.value == literal }) else { return nil }
      let header: String? = program.argument("forHTTPHeaderField", of: user).flatMap(folding.keyName)
      if folding.sameContent(as: user) == literal || program.name(of: user) == "Data" {
        return role(of: user)
      }
      guard !sinks.isSink(user, of: .cryptoPassword) else { return nil }
      name = operand.label.exists ? program.text(operand.label) : header ?? ""
    default:
      return nil
    }
    if !judgedNames.contains(name) { judgedNames.set(words.judge(name: name) ?? judge(forOneStage: name), for: name) }
    return judgedNames[name, default: nil].map { (name, $0) }
  }

  private func judge(forOneStage name: String) -> Sensitivity? {
    let parts: [String] = name.words
    return parts.last.map(Vocabulary.stages.contains) == true
      ? words.judge(name: parts.dropLast().joined(separator: "_")) : nil
  }

  /// Whether code reads the constant that a literal is the value of, and no other file declares that constant too.
  private func isUsed(_ literal: Value) -> Bool {
    guard let variable = program[program.function(of: literal)].variable.ifExists else { return false }
    return !callGraph.accesses(of: variable).isEmpty && hierarchy.variables(named: program[variable].name).count == 1
  }
}
