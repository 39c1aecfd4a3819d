import WebKit

extension WKWebViewConfiguration {
  static func offlineArticles() -> WKWebViewConfiguration {
    let configuration = WKWebViewConfiguration()
    configuration.allowsInlineMediaPlayback = true
    configuration.preferences.setValue(  // expect: webview-unsafe-configuration
      NSNumber(value: true), forKey: WebKeys.fileAccess)
    return configuration
  }
}
