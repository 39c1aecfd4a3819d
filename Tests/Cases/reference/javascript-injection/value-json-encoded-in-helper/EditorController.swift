import UIKit
import WebKit

final class EditorController: UIViewController {
  private let webView = WKWebView()

  func pasteIntoEditor() throws {
    let text = UIPasteboard.general.string ?? ""
    webView.evaluateJavaScript("editor.insertPlainText(\(try ScriptLiteral.make(text)))")
  }
}
