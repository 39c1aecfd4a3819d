import Foundation
import ShrikeIR

/// Judges code that tests, removes or escapes single characters.
final class CharacterTests: AnalysisPart {
  /// The classes of characters, by the SDK's names, that mean nothing in a path, query or script.
  private static let harmlessClasses: Set<String> = Set(
    words: """
      alphanumerics letters decimalDigits lowercaseLetters uppercaseLetters whitespaces
      isLetter isNumber isHexDigit isWholeNumber isLowercase isUppercase isAlphabetic
      """)

  /// What holds for the result of a call that removes or escapes characters, whatever its input was.
  func cleaning(by call: Value, along steps: @autoclosure () -> [Step]) -> Facts {
    guard program[call].operation == .call, let first = program.arguments(of: call).first,
      let receiver = apis.receiver(of: call)
    else { return [] }
    switch program.name(of: call) {
    case "filter", "first", "last":
      let elements: Facts = facts(satisfying: first, .isTrue, in: receiver, along: steps().map(guards.name))
      // Dropping characters can bring two dots together.
      return inference.type(of: receiver).element == nil && !elements.contains(.safeCharacters)
        ? elements.subtracting(.noDotDot) : elements
    case "map", "compactMap":
      return inference.type(of: receiver).element == nil ? facts(ofCharactersMappedBy: first) : []
    case "components", "split":
      // The pieces hold no slash, but joining them can put it back.
      let isRejoined: Bool = program.users(of: call).contains { user in
        program.name(of: user) == "joined"
          && program.arguments(of: user).first.map { folding.text(of: $0).whole } == "/"
      }
      return isRejoined ? [] : folding.text(of: first).whole == "/" ? .noSeparator : facts(excluding: first)
    case "addingPercentEncoding":
      return program.name(of: first) == "urlHostAllowed" ? .noSeparator : facts(allowing: first)
    case "replacingOccurrences", "replacing", "stringByReplacingOccurrencesOfString":
      return cleaning(byReplacing: first, in: call, of: receiver)
    default:
      return []
    }
  }

  /// What holds for a collection, or a text, for all of whose elements a predicate has this outcome.
  func facts(satisfying predicate: Value, _ outcome: Outcome, in receiver: Value, along path: [String] = []) -> Facts {
    let functions: [FunctionID] = callGraph.functions(meantBy: predicate)
    guard !functions.isEmpty, functions.count <= Limits.dispatchTargets else {
      // `allowed.contains` as a function.
      let isMembership: Bool = program.name(of: predicate) == "contains" && outcome == .isTrue
      return isMembership ? apis.receiver(of: predicate).map { facts(allowing: $0) } ?? [] : []
    }
    return functions.reduce(Facts(rawValue: .max)) { $0.intersection(facts(passing: $1, outcome, along: path)) }
  }

  private func facts(passing function: FunctionID, _ outcome: Outcome, along path: [String]) -> Facts {
    guard let element = program.parameters(of: function).first?.value else { return [] }
    let exits: [Value] = program.exits(of: function)
    if path.isEmpty, exits.count == 1, program[exits[0]].base.exists {
      let characters: Facts = facts(ofCharacterTest: program[exits[0]].base, on: element, holds: outcome == .isTrue)
      if !characters.isEmpty { return characters }
    }
    return conditions.summary(of: function, outcome).map {
      guards.facts(about: Subject(root: element, path: path), in: $0)
    } ?? []
  }

  /// What holds for a text whose characters a closure keeps if they pass a test, and replaces by a constant if not.
  private func facts(ofCharactersMappedBy mapper: Value) -> Facts {
    guard let function = program[mapper].function.ifExists, let element = program.parameters(of: function).first?.value
    else { return [] }
    let ways: [(block: BlockID, result: Value)] = program.exits(of: function).flatMap { exit -> [(BlockID, Value)] in
      let result: Value = program[exit].base
      guard result.exists, program[result].operation == .phi else { return [(program[exit].block, result)] }
      let edges: ArraySlice<Edge> = program.code.edges[program.code.blocks[program[result].block].predecessors]
      return Array(zip(edges.map(\.source), program.arguments(of: result)))
    }
    return ways.reduce(ways.count > 1 ? .known : []) { common, way in
      guard way.result.exists, program[way.result].form != .null else { return common }
      if let text = folding.text(of: way.result).whole {
        return common.intersection(TextPatterns.facts(allowing: text))
      }
      let edges: ArraySlice<Edge> = program.code.edges[program.code.blocks[way.block].predecessors]
      guard subjects.subject(of: way.result).subject == Subject(root: element, path: []), edges.count == 1,
        let edge = edges.first, edge.kind == .whenTrue || edge.kind == .whenFalse
      else { return [] }
      return common.intersection(facts(ofCharacterTest: edge.condition, on: element, holds: edge.kind == .whenTrue))
    }
  }

  /// What holds for a text or list once a loop over it has ended: what each way to the next round tested of the element.
  func established(byLoopOver element: Value) -> Checks {
    let body: BlockID = program[element].block
    guard let header = program.code.edges[program.code.blocks[body].predecessors].first?.source else { return Checks() }
    var tested: [BlockID: Facts] = [body: []]
    func facts(along edge: Edge) -> Facts {
      let isTest: Bool = edge.kind == .whenTrue || edge.kind == .whenFalse
      return facts(in: edge.source).union(
        isTest ? self.facts(ofCharacterTest: edge.condition, on: element, holds: edge.kind == .whenTrue) : [])
    }
    func facts(in block: BlockID) -> Facts {
      if let known = tested[block] { return known }
      let edges: [Edge] = program.code.edges[program.code.blocks[block].predecessors].filter {
        $0.source < block && $0.source >= body
      }
      tested[block] = edges.isEmpty ? [] : edges.reduce(.known) { $0.intersection(facts(along: $1)) }
      return tested[block] ?? []
    }
    let repeats: [Edge] = program.code.edges[program.code.blocks[header].predecessors].filter { $0.source >= body }
    let sequence: Value = program[element].base
    return subjects.establishing(
      repeats.isEmpty ? [] : repeats.reduce(.known) { $0.intersection(facts(along: $1)) },
      about: stringTests.splitAtSlashes(sequence) ?? sequence)
  }

  /// What holds for a text made only of the characters of a set.
  func facts(allowing set: Value, depth: Int = 0) -> Facts {
    let made: Value = folding.constantDefinition(of: set)
    let name: String = program.name(of: made)
    if Self.harmlessClasses.contains(name) { return .known }
    if let listed = folding.text(of: made).whole { return TextPatterns.facts(allowing: listed) }
    guard [.call, .update, .array].contains(program[made].operation), name != "inverted",
      depth < Limits.characterSetDepth
    else { return [] }
    // A union, or a set that is made from or given some characters.
    var parts: [Value] = program.arguments(of: made)
    if program[made].operation == .update { parts = program.arguments(of: parts[0]) + [program[made].base] }
    if program[made].operation == .call, let receiver = apis.receiver(of: made) { parts.append(receiver) }
    return parts.isEmpty ? [] : parts.reduce(.known) { $0.intersection(facts(allowing: $1, depth: depth + 1)) }
  }

  /// What holds for a text that has none of the characters of a set.
  func facts(excluding set: Value, depth: Int = 0) -> Facts {
    let made: Value = folding.constantDefinition(of: set)
    if program.name(of: made) == "inverted", let allowed = apis.receiver(of: made) {
      return facts(allowing: allowed)
    }
    if program.name(of: made) == "union", depth < 2 * Limits.characterSetDepth {
      return ((apis.receiver(of: made).map { [$0] } ?? []) + program.arguments(of: made)).reduce([]) {
        $0.union(facts(excluding: $1, depth: depth + 1))
      }
    }
    let listed: String? = program.argument("charactersIn", of: made).flatMap { folding.text(of: $0).whole }
    return listed?.contains("/") == true ? .noSeparator : []
  }

  private func facts(ofCharacterTest test: Value, on element: Value, holds: Bool) -> Facts {
    let value: Value = program.definition(of: test)
    let operands: [Value] = program.arguments(of: value)
    let name: String = program.name(of: value)
    switch name {
    case "!":
      return facts(ofCharacterTest: operands[0], on: element, holds: !holds)
    case "&&", "||":
      let sides: [Facts] = operands.map { facts(ofCharacterTest: $0, on: element, holds: holds) }
      return holds == (name == "&&") ? sides.reduce([]) { $0.union($1) } : sides.reduce(.known) { $0.intersection($1) }
    case "==", "!=":
      guard operands.contains(where: { subjects.subject(of: $0).subject == Subject(root: element, path: []) }) else {
        return []
      }
      guard let text = operands.compactMap({ folding.text(of: $0).whole }).first else { return [] }
      if holds == (name == "==") { return text.count == 1 ? TextPatterns.facts(allowing: text) : [] }
      return text == "/" ? .noSeparator : text == ".." ? .noDotDot : []
    case "contains":
      guard let set = apis.receiver(of: value), operands.first.map({ subjects.subject(of: $0).subject.root }) == element
      else {
        return []
      }
      return holds
        ? facts(allowing: set)
        : folding.text(of: set).whole?.contains("/") == true ? .noSeparator : facts(excluding: set)
    default:
      return holds && Self.harmlessClasses.contains(name) && subjects.subject(of: value).subject.root == element
        ? .known : []
    }
  }

  private func cleaning(byReplacing sought: Value, in call: Value, of receiver: Value) -> Facts {
    guard let text = folding.text(of: sought).whole else { return [] }
    if program[sought].form == .regex
      || program.argument("options", of: call).map(stringTests.mentionsRegularExpression) == true
    {
      return TextPatterns.facts(removing: text)
    }
    let replacement: String =
      program.arguments(of: call).dropFirst().first.flatMap { folding.text(of: $0).whole } ?? text
    switch text {
    case "/": return replacement.contains("/") ? [] : .noSeparator
    case "..", ".": return replacement.contains(".") ? [] : .noDotDot
    case "../": return .weaklyChecked
    case "<": return replacement.contains("<") ? [] : .scriptEscaped
    case "'" where replacement == "''": return .quotesEscaped
    case "'", "\"", "`":
      // A quote that is escaped with a backslash can be freed again by another, unless those were escaped first.
      return !replacement.contains(text) || escapesBackslashes(receiver)
        ? (text == "\"" ? .noDoubleQuote : .noSingleQuote) : .weaklyChecked
    default: return []
    }
  }

  private func escapesBackslashes(_ text: Value) -> Bool {
    let call: Value = program.definition(of: text)
    guard program[call].operation == .call, let sought = program.arguments(of: call).first else { return false }
    return folding.text(of: sought).whole == "\\" || apis.receiver(of: call).map(escapesBackslashes) == true
  }
}
