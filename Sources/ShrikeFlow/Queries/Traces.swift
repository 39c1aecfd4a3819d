import ShrikeCatalog
import ShrikeIR
import ShrikeModel
import ShrikeSemantics

extension Tier {
  /// The source as a noun phrase.
  package var phrase: String {
    switch self {
    case .link: "a link that any app or page can open"
    case .scriptMessage: "a script in a web page"
    case .archive: "an archive entry"
    case .push: "a push payload"
    case .pasteboard: "the pasteboard"
    case .server: "a server reply"
    case .typing: "what the user types"
    }
  }
}

extension Origin {
  /// Where an untrusted value comes from, as a noun phrase.
  package var phrase: String {
    switch kind {
    case .source(let tier): tier.phrase
    case .presumedRemote: "a decoded model (presumably a server reply)"
    case .openParameter: "a caller that is out of sight"
    case .sensitive(let sensitivity, _): sensitivity.category.noun
    case .literal, .symbol: "a constant"
    case .marked(let phrase): phrase
    case .unknown: "code that is out of sight"
    }
  }
}

extension Flow {
  /// The steps of a route, one for each statement that it passes.
  package func trace(of origin: Origin) -> [Detection.Step] {
    var groups: [[Value]] = []
    for (previous, value) in zip([.absent] + origin.route, origin.route) where isShown(value, after: previous) {
      if let last = groups.last?.last, program[last].statement == program[value].statement,
        program.file(of: last) == program.file(of: value)
      {
        groups[groups.count - 1].append(value)
      } else {
        groups.append([value])
      }
    }
    // A parameter that is known by its name still got its value from somewhere.
    let callers: [Value] =
      program[origin.value].operation == .parameter ? program.uses(of: program.function(of: origin.value)) : []
    let passing: [Detection.Step] = callers.prefix(1).map {
      Detection.Step(span: program.span(of: $0), note: "passed to '\(program.name(of: $0))'")
    }
    let steps: [Detection.Step] =
      passing
      + groups.enumerated().map { index, group in
        Detection.Step(span: program.span(of: group[0]), note: index == 0 ? note(for: origin) : note(for: group))
      }
    guard steps.count > Limits.traceSteps else { return steps }
    let resumed: Detection.Step = steps[steps.count - Limits.traceSteps / 2]
    let skipping: String = "\(steps.count - Limits.traceSteps) steps later, \(resumed.note)"
    return steps.prefix(Limits.traceSteps / 2) + [Detection.Step(span: resumed.span, note: skipping)]
      + steps.suffix(Limits.traceSteps / 2 - 1)
  }

  /// A store into another part of the object that holds the value is no step of that value's way.
  private func isShown(_ value: Value, after previous: Value) -> Bool {
    switch program[value].operation {
    case .phi, .selfParameter: !previous.exists
    case .write, .subscriptWrite, .update: program[value].base != previous || !previous.exists
    default: true
    }
  }

  /// How many functions a route passes.
  package func functionCount(on route: [Value]) -> Int {
    Set(route.map(program.outermostFunction)).count
  }

  /// Whether a value is put behind the start of a text or path on its way, rather than being that start.
  package func isAppended(_ origin: Origin) -> Bool {
    zip(origin.route, origin.route.dropFirst()).contains { part, whole in
      isJoin(whole)
        && part != (program[whole].operation == .template ? program.arguments(of: whole).first : program[whole].base)
    }
  }

  /// Whether an instruction puts a part behind the start of a text, path or address.
  package func isJoin(_ value: Value) -> Bool {
    let call: Value = program[value].operation == .update ? program.arguments(of: value)[0] : value
    return program[call].operation == .template || program.argument("format", of: call) != nil
      || program.transfers(of: call).contains {
        $0.row.grants?.isDisjoint(with: [.notAtStart, .mayBeAbsolute]) == false
      }
  }

  /// The steps of a chain of calls.
  package func trace(ofCalls calls: [Value]) -> [Detection.Step] {
    calls.map { call in
      let name: String = nameOfReference(call)
      return Detection.Step(
        span: program.span(of: call), note: name.isEmpty ? "leads to this closure" : "leads to '\(name)'")
    }
  }

  /// The name by which the code near a sink knows an untrusted value, in quotes; or "a value".
  package func subject(of origin: Origin) -> String {
    let function: FunctionID? = origin.route.last.map(program.outermostFunction)
    let near: [Value] = origin.route.reversed().prefix { program.outermostFunction(of: $0) == function }
    let named: [Value] = near.filter { value in
      guard program[value].name.exists, program.name(of: value).first?.isLetter == true else { return false }
      return [.bind, .parameter].contains(program[value].operation)
        || (program[value].operation == .read && program.transfers(of: value).isEmpty)
    }
    guard
      let value = named.first(where: {
        program.type(of: $0).externalName == "String" && program.constantText(of: $0).isPartlyKnown == false
      }) ?? named.first
    else { return "a value" }
    let owner: String = program[value].form == .member ? nameOfReference(program[value].base) : ""
    return "'" + (owner.isEmpty ? "" : owner + ".") + program.name(of: value) + "'"
  }

  private func note(for origin: Origin) -> String {
    switch origin.kind {
    case .sensitive(let sensitivity, let name): "'\(name)' holds \(sensitivity.category.noun)"
    case .literal: "the constant is written here"
    case .symbol(let name): "'\(name)' is chosen here"
    case .source, .presumedRemote, .openParameter, .marked, .unknown: "comes from \(origin.phrase)"
    }
  }

  private func note(for group: [Value]) -> String {
    let last: Value = group[group.count - 1]
    let name: String = program.name(of: last)
    switch program[last].operation {
    case .parameter: return name.isEmpty ? "passed to this closure" : "arrives as '\(name)'"
    case .bind where !name.isEmpty: return "assigned to '\(name)'"
    case .write: return "stored in '\(name)'"
    case .subscriptWrite, .update:
      let holder: String = nameOfReference(program[last].base)
      return holder.isEmpty ? "put into this object" : "put into '\(holder)'"
    default: break
    }
    guard let user = program.users(of: last).first(where: { program[$0].statement == program[last].statement }) else {
      return "used here"
    }
    switch program[user].operation {
    case .exit: return "returned"
    case .write: return "stored in '\(program.name(of: user))'"
    case .call where program[user].name.exists: return "passed to '\(program.resolve(user).name)'"
    default: return "used here"
    }
  }
}
