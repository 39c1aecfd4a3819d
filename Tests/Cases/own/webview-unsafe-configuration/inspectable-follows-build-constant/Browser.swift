import WebKit

func makeBrowser() -> WKWebView {
  let view = WKWebView()
  view.isInspectable = Build.isDebug
  return view
}
