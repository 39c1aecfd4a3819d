import JavaScriptCore
import UIKit

final class MarkdownImporter {
  private let context: JSContext

  init(context: JSContext) { self.context = context }

  func importClipboard() -> String? {
    guard let pasted = UIPasteboard.general.string else { return nil }
    let trimmed = pasted.trimmingCharacters(in: .whitespacesAndNewlines)
    return context.evaluateScript(String(format: "renderMarkdown(`%@`)", trimmed))?  // expect: javascript-injection
      .toString()
  }
}
