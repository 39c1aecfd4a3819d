import Foundation
import ShrikeCatalog
import ShrikeFlow
import ShrikeIR
import ShrikeModel
import ShrikeProject
import ShrikeSemantics

/// Reports literals that are secrets by their value and by how they are used.
struct HardcodedSecret: Rule {
  private static let captionOwners: Set<String> = Set(
    words:
      "keys key identifier identifiers accessibility strings localized icon icons symbol symbols image images segue field fields header headers names"
  )

  let id: RuleID = "hardcoded-secret"

  func check(_ flow: Flow, report: Reporter) {
    let program: Program = flow.program
    for literal in flow.literals(where: { $0.utf8.count >= 4 && ($0.utf8.count >= 20 || !$0.utf8.contains(0x20)) }) {
      let text: String = program.name(of: literal)
      var confidence: Confidence = .high
      var subject: String = "this text has the form of a secret key and"
      if !SecretLiterals.hasSecretForm(text) {
        guard let (name, sensitivity) = role(of: literal, in: flow) else { continue }
        let value: String =
          text.hasPrefix("Bearer ") || text.hasPrefix("Basic ") ? String(text.drop { $0 != " " }.dropFirst()) : text
        guard SecretLiterals.isValue(value, of: sensitivity, words: flow.words), value.words != name.words else {
          continue
        }
        guard !isPublicIdentifier(value, named: name, in: program) else { continue }
        confidence = sensitivity.isAmbiguous ? .medium : .high
        subject = "'\(name)' is \(sensitivity.category.noun) that"
      }
      if isTemplate(program.span(of: literal).path) { confidence = .low }
      let message: String = "\(subject) is written in the code, where anyone who has the app can read it"
      report.at(
        literal, steps: declaration(around: literal, in: program),
        Verdict(message, confidence: confidence, secrets: [program.span(of: literal)]))
    }
    // A constant with a neutral name is a secret if it is sent as one.
    let token: Sensitivity = Sensitivity(category: .token, isAmbiguous: true)
    for sink in flow.sinks(.header, .queryItem)
    where sink.key.map({ program.keyName(of: $0).flatMap(flow.words.judge(name:)) != nil }) ?? true {
      let parts: [Value] = sink.values.map(program.definition).flatMap {
        program[$0].operation == .template ? program.arguments(of: $0) : [$0]
      }
      for origin in parts.flatMap({ flow.constants(of: $0) }) {
        guard case .literal(let text, .string) = origin.kind, program[origin.value].operation == .literal,
          SecretLiterals.isValue(text, of: token, words: flow.words)
        else { continue }
        let steps: [Detection.Step] =
          declaration(around: origin.value, in: program) + [
            Detection.Step(span: program.span(of: sink.use), note: "sent here")
          ]
        let message: String =
          "this text is sent as a credential and is written in the code, where anyone who has the app can read it"
        report.at(
          origin.value, steps: steps, Verdict(message, confidence: .medium, secrets: [program.span(of: origin.value)]))
      }
    }
  }

  func check(_ project: Project, catalog: Catalog, report: ListReporter) {
    let words: SensitiveWords = catalog.words
    func search(_ value: PropertyValue, under parents: [String]) {
      for element in value.elements { search(element, under: parents) }
      for entry in value.entries {
        search(entry.value, under: parents + [entry.key])
        guard let text = entry.value.string else { continue }
        // Client tokens and the like are made to be shipped.
        let isPublic: Bool =
          (entry.key.hasWord(in: ["client"]) || parents.last == "Fabric") && !entry.key.hasWord(in: ["secret"])
        let isNamed: Bool =
          !isPublic && words.judge(name: entry.key).map { SecretLiterals.isValue(text, of: $0, words: words) } == true
        guard isNamed || SecretLiterals.hasSecretForm(text) else { continue }
        report.at(
          entry, under: parents,
          Verdict("'\(entry.key)' is a secret that ships in the app's bundle", secrets: [entry.value.span]))
      }
    }
    for list in project.infoLists + project.otherLists { search(list.root, under: []) }
  }

  /// App Center's "app secret" and Datadog's client token only say which app is reporting.
  private func isPublicIdentifier(_ text: String, named name: String, in program: Program) -> Bool {
    (name.ends(inAnyCase: "appsecret") && UUID(uuidString: text) != nil && program.symbol("AppCenter").exists)
      || (text.hasPrefix("pub") && text.count == 35 && text.dropFirst(3).allSatisfy(\.isHexDigit))
  }

  /// Whether a file such as `Keys-sample.swift` only shows what the real, uncommitted one looks like.
  private func isTemplate(_ path: String) -> Bool {
    let parts: [Substring] = Path.name(of: path).lowercased().split { "-._".contains($0) }
    return parts.count > 2 && ["demo", "sample", "example", "template"].contains(parts[parts.count - 2])
  }

  private func declaration(around literal: Value, in program: Program) -> [Detection.Step] {
    let variable: VariableID? = program[program.function(of: literal)].variable.ifExists
    return variable.map { [Detection.Step(span: program.span(of: $0), note: "declared here")] } ?? []
  }

  /// The sensitive name that a literal is given, stored under, passed as or compared with.
  private func role(of literal: Value, in flow: Flow) -> (String, Sensitivity)? {
    let program: Program = flow.program
    guard let user = program.users(of: literal).first else { return nil }
    let operands: [Value] = program.arguments(of: user)
    var name: String = ""
    switch program[user].operation {
    case .bind, .write:
      name = program.name(of: user)
    case .exit:
      let function: Function = program[program.function(of: user)]
      guard function.variable.exists, program[function.variable].kind != .enumCase else { return nil }
      let owner: String = function.owner.exists ? program.text(program[function.owner].name) : ""
      let isCaption: Bool =
        owner.hasWord(in: Self.captionOwners) && !program.name(of: literal).contains(where: \.isNumber)
      name = isCaption ? "" : program.text(function.name)
      // In a type such as `APIKeys`, a member is named for its service.
      if flow.words.judge(name: name) == nil, flow.words.judge(name: owner)?.category == .apiKey, !name.isEmpty,
        !name.hasWord(in: Vocabulary.harmlessNouns.union(["public", "publishable", "client"]))
      {
        return ("\(owner).\(name)", Sensitivity(category: .apiKey, isAmbiguous: true))
      }
    case .merge:
      return operands.last == literal && operands.count == 2 ? role(of: user, in: flow) : nil
    case .dictionary, .subscriptWrite:
      guard let position = operands.firstIndex(of: literal), position % 2 == 1 else { return nil }
      name = program.keyName(of: operands[position - 1]) ?? ""
    case .operatorCall where program.name(of: user) == "==" || program.name(of: user) == "!=":
      guard let other = operands.first(where: { $0 != literal }) else { return nil }
      let isControl: Bool = program.name(of: other) == "text" && program[other].base.exists
      name = flow.nameOfReference(isControl ? program[other].base : other)
      if isControl { return flow.words.judge(control: name).map { (name, $0) } }
    case .call:
      guard let operand = program.operands(of: user).first(where: { $0.value == literal }) else { return nil }
      let header: String? = program.argument("forHTTPHeaderField", of: user).flatMap(program.keyName)
      if program.sameContent(as: user) == literal || program.name(of: user) == "Data" {
        return role(of: user, in: flow)
      }
      guard !flow.isSink(user, of: .cryptoPassword) else { return nil }
      name = operand.label.exists ? program.text(operand.label) : header ?? ""
    default:
      return nil
    }
    return flow.words.judge(name: name).map { (name, $0) }
  }
}
