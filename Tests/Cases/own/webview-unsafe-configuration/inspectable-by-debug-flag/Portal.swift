import WebKit

enum Build {
  #if DEBUG
    static let isDebug = true
  #else
    static let isDebug = false
  #endif
}
@MainActor func prepare(_ web: WKWebView) {
  if Build.isDebug { web.isInspectable = true }
}
