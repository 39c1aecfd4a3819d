import WebKit

struct WebFactory {
  func make() -> WKWebView {
    let view = WKWebView()
    if Build.isDebug { view.isInspectable = true }
    return view
  }
}
