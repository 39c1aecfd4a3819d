import WebKit

@MainActor func makeLockedDownWebView() -> WKWebView {
  let configuration = WKWebViewConfiguration()
  configuration.setValue(false, forKey: "allowUniversalAccessFromFileURLs")
  configuration.preferences.setValue(false, forKey: "allowFileAccessFromFileURLs")
  configuration.preferences.isFraudulentWebsiteWarningEnabled = true
  let webView = WKWebView(frame: .zero, configuration: configuration)
  webView.setValue(true, forKey: "allowsLinkPreview")
  return webView
}
