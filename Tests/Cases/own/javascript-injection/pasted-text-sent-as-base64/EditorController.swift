import WebKit

final class EditorController: UIViewController {
  private let webView = WKWebView()

  override func paste(_ sender: Any?) {
    guard let text = UIPasteboard.general.string else { return }
    let encoded = Data(text.utf8).base64EncodedString()
    webView.evaluateJavaScript("editor.insert(atob('\(encoded)'))")
  }
}
