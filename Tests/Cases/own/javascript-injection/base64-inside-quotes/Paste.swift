import UIKit
import WebKit

@MainActor func paste(into web: WKWebView) {
  let encoded = Data((UIPasteboard.general.string ?? "").utf8).base64EncodedString()
  web.evaluateJavaScript("editor.insertText(atob('\(encoded)'))")
}
