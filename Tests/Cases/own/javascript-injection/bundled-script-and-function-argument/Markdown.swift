import JavaScriptCore
import UIKit

final class Markdown {
  private let context = JSContext()!

  init() throws {
    let library = Bundle.main.url(forResource: "markdown", withExtension: "js")!
    context.evaluateScript(try String(contentsOf: library, encoding: .utf8))
  }

  func wordCount(in field: UITextField) -> Int32? {
    context.objectForKeyedSubscript("countWords").call(withArguments: [field.text ?? ""]).toInt32()
  }
}
