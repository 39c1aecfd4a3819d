internal import ShrikeIR
internal import SwiftSyntax

/// How the names in a pattern are declared.
struct Binding {
  var isMutable: Bool = false
  var type: TypeReferenceID = .absent
}

extension Lowering {
  /// Binds the pattern's names and continues where it matches. Returns the ways taken where it does not.
  func match(_ pattern: PatternSyntax, with subject: Value, as binding: Binding = Binding()) -> [Branch] {
    switch pattern.as(PatternSyntaxEnum.self) {
    case .identifierPattern(let identifier):
      let symbol: Symbol = name(identifier.identifier)
      // `guard let self` names the same object.
      guard symbol != selfName else { return [] }
      var instruction: Instruction = Instruction(.bind, name: symbol, base: subject, at: identifier.textRange)
      instruction.type = binding.type
      builder.declare(symbol, as: builder.emit(instruction), isMutable: binding.isMutable)
      return []
    case .valueBindingPattern(let declared):
      return match(
        declared.pattern, with: subject, as: Binding(isMutable: declared.bindingSpecifier.tokenKind == .keyword(.var)))
    case .tuplePattern(let tuple):
      return tuple.elements.enumerated().flatMap { index, element in
        let part: Value = tuple.elements.count == 1 ? subject : tupleElement(index, of: subject, at: element.textRange)
        return match(element.pattern, with: part, as: Binding(isMutable: binding.isMutable))
      }
    case .expressionPattern(let wrapped):
      return match(wrapped.expression, with: subject, as: binding)
    case .isTypePattern:
      return builder.require(builder.emit(Instruction(.unknown, at: pattern.textRange)))
    default:
      return []
    }
  }

  /// Element `index` of a tuple; of a literal one, the element itself, so that a test is seen to be about it.
  func tupleElement(_ index: Int, of tuple: Value, at range: TextRange) -> Value {
    let instruction: Instruction = builder.code.instructions[tuple]
    if instruction.operation == .tuple, index < instruction.operands.count {
      return builder.code.operands[instruction.operands[index]].value
    }
    return builder.emit(Instruction(.read, .member, name: builder.symbol(String(index)), base: tuple, at: range))
  }

  private func match(_ expression: ExprSyntax, with subject: Value, as binding: Binding) -> [Branch] {
    let range: TextRange = expression.textRange
    switch expression.as(ExprSyntaxEnum.self) {
    case .patternExpr(let nested):
      return match(nested.pattern, with: subject, as: binding)
    case .discardAssignmentExpr:
      return []
    case .optionalChainingExpr(let optional):
      return builder.require(builder.emit(Instruction(.isPresent, base: subject, at: range)))
        + match(optional.expression, with: subject, as: binding)
    case .tupleExpr(let tuple):
      return tuple.elements.enumerated().flatMap { index, element in
        let part: Value = tuple.elements.count == 1 ? subject : tupleElement(index, of: subject, at: element.textRange)
        return match(element.expression, with: part, as: binding)
      }
    case .functionCallExpr(let call):
      guard let member = call.calledExpression.as(MemberAccessExprSyntax.self) else { break }
      let caseName: Symbol = name(member.declName.baseName)
      return builder.require(builder.emit(Instruction(.isCase, name: caseName, base: subject, at: range)))
        + call.arguments.enumerated().flatMap { index, argument in
          var payload: Instruction = Instruction(.payload, name: caseName, base: subject, at: argument.textRange)
          payload.index = UInt8(clamping: index)
          return match(argument.expression, with: builder.emit(payload), as: binding)
        }
    case .sequenceExpr(let sequence):
      let parts: [ExprSyntax] = Array(sequence.elements)
      guard parts.count == 3, parts[1].is(UnresolvedAsExprSyntax.self) else { break }
      let cast: Value = emitCast(subject, to: parts[2], at: range)
      return builder.require(builder.emit(Instruction(.isPresent, base: cast, at: range)))
        + match(parts[0], with: cast, as: binding)
    default:
      break
    }
    return builder.require(emitOperator("==", [subject, lower(expression)], at: range))
  }
}
