import WebKit

enum WebViewFactory {
  @MainActor static func make() -> WKWebView {
    let configuration = WKWebViewConfiguration()
    #if DEBUG
      configuration.preferences.setValue(true, forKey: "allowFileAccessFromFileURLs")
    #endif
    let webView = WKWebView(frame: .zero, configuration: configuration)
    #if DEBUG
      webView.isInspectable = true
    #endif
    return webView
  }
}
