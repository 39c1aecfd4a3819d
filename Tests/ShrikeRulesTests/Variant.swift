internal import SwiftParser
internal import SwiftSyntax

/// A change to a file that keeps its meaning and its line numbers, so that it must not change what is found.
enum Variant: CaseIterable {
  case renamedLocals, temporaries, crlf, emoji

  /// The changed text of the file at `path`, in which `marked` are the first lines of the flaws.
  func apply(to text: String, path: String, marked: Set<Int>) -> String {
    let isSwift = path.hasSuffix(".swift")
    switch self {
    case .renamedLocals:
      return isSwift ? Renamer().rewrite(text) : text
    case .temporaries:
      return isSwift ? Hoister().rewrite(text) : text
    case .crlf:
      return text.replacing("\n", with: "\r\n")
    case .emoji:
      let comment = isSwift ? "/* 🦅👩‍👩‍👧 */" : text.hasPrefix("<") ? "<!-- 🦅👩‍👩‍👧 -->" : ""
      let lines = text.split(separator: "\n", omittingEmptySubsequences: false).enumerated()
      return lines.map { (marked.contains($0 + 1) || (isSwift && $0 == 0) ? comment : "") + $1 }.joined(separator: "\n")
    }
  }
}

/// Collects changes to the statements of functions and closures.
private class Editor: SyntaxVisitor {
  private var edits: [(bytes: Range<Int>, text: String)] = []

  init() {
    super.init(viewMode: .sourceAccurate)
  }

  func rewrite(_ text: String) -> String {
    walk(Parser.parse(source: text))
    var bytes = Array(text.utf8)
    for edit in edits.sorted(by: { $0.bytes.lowerBound > $1.bytes.lowerBound }) {
      bytes.replaceSubrange(edit.bytes, with: edit.text.utf8)
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  func replace(_ node: some SyntaxProtocol, with text: String) {
    edits.append((node.trimmedRange.lowerBound.utf8Offset..<node.trimmedRange.upperBound.utf8Offset, text))
  }

  func insert(_ text: String, before node: some SyntaxProtocol) {
    let offset = node.positionAfterSkippingLeadingTrivia.utf8Offset
    edits.append((offset..<offset, text))
  }

  func edit(_ statements: [CodeBlockItemSyntax]) {}

  override func visitPost(_ node: CodeBlockItemListSyntax) {
    // What is declared at the top of a file or under `#if` is visible beyond its list.
    guard let parent = node.parent, !parent.is(SourceFileSyntax.self), !parent.is(IfConfigClauseSyntax.self) else {
      return
    }
    edit(Array(node))
  }
}

/// Turns the local `token` into `myToken`, which keeps the noun that rules judge a name by.
private final class Renamer: Editor {
  override func edit(_ statements: [CodeBlockItemSyntax]) {
    for (index, statement) in statements.enumerated() {
      guard statement.item.is(VariableDeclSyntax.self) || statement.item.is(GuardStmtSyntax.self) else { continue }
      let bindings: [Syntax] =
        statement.item.as(VariableDeclSyntax.self)?.bindings.map { Syntax($0.pattern) }
        ?? statement.item.cast(GuardStmtSyntax.self).conditions.compactMap {
          $0.condition.as(OptionalBindingConditionSyntax.self).flatMap {
            $0.initializer == nil ? nil : Syntax($0.pattern)
          }
        }
      for binding in bindings {
        guard let name = binding.as(IdentifierPatternSyntax.self)?.identifier, let end = binding.parent?.endPosition
        else { continue }
        let scope = statements[index...].flatMap { $0.tokens(viewMode: .sourceAccurate) }.filter { $0.position >= end }
        rename(name, in: scope)
      }
    }
  }

  private func rename(_ name: TokenSyntax, in scope: [TokenSyntax]) {
    // A flag, such as `hasPassword`, is known by its first word.
    guard case .identifier(let text) = name.tokenKind, text.first?.isLowercase == true,
      !["is", "has", "should"].contains(where: text.hasPrefix)
    else { return }
    let uses = scope.filter { token in
      token.tokenKind == name.tokenKind && token.keyPathInParent != \LabeledExprSyntax.label
        && token.parent?.keyPathInParent != \MemberAccessExprSyntax.declName
        && token.parent?.keyPathInParent != \KeyPathPropertyComponentSyntax.declName
    }
    // A name that is declared again, or captured by name, is left alone.
    guard uses.allSatisfy({ $0.parent?.is(DeclReferenceExprSyntax.self) == true }) else { return }
    for token in [name] + uses { replace(token, with: "my" + text.prefix(1).uppercased() + text.dropFirst()) }
  }
}

/// Turns `save(a.b)` into `let held1 = a.b; save(held1)`.
private final class Hoister: Editor {
  private var count = 0

  override func edit(_ statements: [CodeBlockItemSyntax]) {
    // A lone expression may be an implicit return.
    for statement in statements where statements.count > 1 || !statement.item.is(ExprSyntax.self) {
      let declared = statement.item.as(VariableDeclSyntax.self)?.bindings.first?.initializer?.value
      var value = declared ?? statement.item.as(ReturnStmtSyntax.self)?.expression ?? statement.item.as(ExprSyntax.self)
      if let attempt = value?.as(TryExprSyntax.self) { value = attempt.expression }
      if let wait = value?.as(AwaitExprSyntax.self) { value = wait.expression }
      guard let call = value?.as(FunctionCallExprSyntax.self),
        let argument = call.arguments.map(\.expression).first(where: isPlainRead)
      else { continue }
      count += 1
      insert("let held\(count) = \(argument.trimmedDescription); ", before: statement)
      replace(argument, with: "held\(count)")
    }
  }

  /// Whether an expression is a variable or its property, whose type does not depend on where it stands.
  private func isPlainRead(_ expression: ExprSyntax) -> Bool {
    guard let member = expression.as(MemberAccessExprSyntax.self) else {
      return expression.is(DeclReferenceExprSyntax.self)
    }
    return !["self", "init"].contains(member.declName.baseName.text) && member.base.map(isPlainRead) == true
      && !member.trimmedDescription.contains("\n")
  }
}
