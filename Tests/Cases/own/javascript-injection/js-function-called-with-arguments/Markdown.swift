import JavaScriptCore
import UIKit

func renderClipboard(in context: JSContext) -> String? {
  let text = UIPasteboard.general.string ?? ""
  context.evaluateScript("function shout(s) { return s.toUpperCase() }")
  return context.objectForKeyedSubscript("shout").call(withArguments: [text]).toString()
}
