internal import SwiftSyntax

extension IfConfigDeclSyntax {
  /// The arms that a release build for a device may contain.
  var shippingClauses: [IfConfigClauseSyntax] {
    var result: [IfConfigClauseSyntax] = []
    for clause in clauses {
      let holds: Bool? = clause.holdsInRelease
      if holds != false { result.append(clause) }
      if holds == true { break }
    }
    return result
  }
}

extension IfConfigClauseSyntax {
  /// Whether the condition holds in a release build for a device, or nil if that depends on the target.
  var holdsInRelease: Bool? {
    condition.map(evaluate) ?? true
  }
}

private func evaluate(_ condition: ExprSyntax) -> Bool? {
  switch condition.as(ExprSyntaxEnum.self) {
  case .declReferenceExpr(let flag):
    let words: [Substring] = flag.baseName.text.uppercased().split(separator: "_")
    return words.contains("DEBUG") && !words.contains("NO") ? false : nil
  case .booleanLiteralExpr(let literal):
    return literal.literal.tokenKind == .keyword(.true)
  case .functionCallExpr(let call):
    return call.arguments.first?.expression.trimmedDescription == "simulator" ? false : nil
  case .prefixOperatorExpr(let negation):
    return evaluate(negation.expression).map { !$0 }
  case .tupleExpr(let group):
    return group.elements.first.flatMap { evaluate($0.expression) }
  case .sequenceExpr(let sequence):
    let alternatives: [Bool?] = Array(sequence.elements)
      .split { $0.as(BinaryOperatorExprSyntax.self)?.operator.text == "||" }
      .map { terms in combine(terms.filter { !$0.is(BinaryOperatorExprSyntax.self) }.map(evaluate), decidedBy: false) }
    return combine(alternatives, decidedBy: true)
  default:
    return nil
  }
}

private func combine(_ terms: [Bool?], decidedBy decisive: Bool) -> Bool? {
  terms.contains(decisive) ? decisive : terms.contains(nil) ? nil : !decisive
}
