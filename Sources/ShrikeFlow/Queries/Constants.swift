import Foundation
import ShrikeIR
import ShrikeSemantics

extension Search {
  /// Finds the literals and named constants that a value can be.
  static var constants: Search {
    var search: Search = Search(.identity)
    search.collectsLeaves = true
    return search
  }
}

extension Origin {
  /// The text of a literal, or the name of a constant.
  package var constant: String? {
    switch kind {
    case .literal(let text, _), .symbol(let text): text
    default: nil
    }
  }

  /// The value of an integer literal.
  package var integer: Int? {
    guard case .literal(let text, .integer) = kind else { return nil }
    let digits: String = text.replacingOccurrences(of: "_", with: "")
    return digits.hasPrefix("0x") ? Int(digits.dropFirst(2), radix: 16) : Int(digits)
  }
}

extension Flow {
  /// The constants that a value, or its entry under `key`, can be. An origin of kind `unknown` means that it can also be
  /// something else.
  package func constants(of value: Value, key: String? = nil, under chain: CallChain = .any) -> [Origin] {
    constants.origins(of: value, key: key, under: chain).filter { origin in
      let isBeside: Bool = program.outermostFunction(of: origin.value) == program.outermostFunction(of: value)
      return origin.constant == nil || !isRuledOut(origin.value, under: isBeside ? chain : .any)
    }.compactMap(ifSelected)
  }

  /// The constants that a property of an object can have.
  package func constants(of value: Value, property: String) -> [Origin] {
    constants.origins(of: value, property: property)
  }

  /// The places that supply a sink with a constant that passes a test.
  package func supplies(of sink: Sink, key: String? = nil, constant isWanted: (Origin) -> Bool) -> [Supply<Origin>] {
    supplies(at: sink.use) { chain in
      sink.values.flatMap { constants(of: $0, key: key, under: chain) }.first(where: isWanted)
    }
  }

  /// A wrapper's `switch` maps each of its own cases to a constant. Such a constant only counts if its case is ever
  /// chosen, and then it starts from there.
  private func ifSelected(_ origin: Origin) -> Origin? {
    guard origin.constant != nil else { return origin }
    for (condition, holds) in conditions(controlling: origin.value).prefix(1)
    where holds && program.name(of: condition) == "==" {
      let sides: [Value] = program.arguments(of: condition)
      guard program[sides[1]].form == .leadingDot, program.type(of: sides[0]).declaration != nil else { continue }
      let choices: [Origin] = constants.origins(of: sides[0])
      guard
        let choice = choices.first(where: {
          $0.kind == .symbol(program.name(of: sides[1])) && !isOnlyCompared($0.value)
        })
      else { return nil }
      return Origin(kind: origin.kind, route: choice.route + origin.route, doubts: origin.doubts, facts: origin.facts)
    }
    return origin
  }

  /// Whether a case is only named to compare what it maps to.
  private func isOnlyCompared(_ enumCase: Value) -> Bool {
    let takers: [Value] = consumers(of: enumCase).flatMap { program[$0].operation == .read ? consumers(of: $0) : [] }
    return !takers.isEmpty && takers.allSatisfy { ["==", "!="].contains(program.name(of: $0)) }
  }
}
