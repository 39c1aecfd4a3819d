import SwiftUI
import WebKit

struct PreviewWebView: UIViewRepresentable {
  let attachment: URL

  func makeUIView(context: Context) -> WKWebView {
    let configuration = WKWebViewConfiguration()
    configuration.setValue(true, forKey: "allowUniversalAccessFromFileURLs")  // expect: webview-unsafe-configuration
    return WKWebView(frame: .zero, configuration: configuration)
  }

  func updateUIView(_ webView: WKWebView, context: Context) {
    webView.loadFileURL(attachment, allowingReadAccessTo: attachment)
  }
}
