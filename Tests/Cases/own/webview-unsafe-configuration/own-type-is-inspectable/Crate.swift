import WebKit

struct Crate { var isInspectable = false }
@MainActor func open(_ crate: inout Crate, web: WKWebView) {
  crate.isInspectable = true
  web.isInspectable = false
}
