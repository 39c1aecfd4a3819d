import UIKit
import WebKit

final class Editor: UIViewController {
  private let webView = WKWebView()

  @IBAction func pasteText() {
    let encoded = Data((UIPasteboard.general.string ?? "").utf8).base64EncodedString()
    webView.evaluateJavaScript("editor.insert(atob('\(encoded)'))")
  }
}
