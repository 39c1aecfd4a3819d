import WebKit

@MainActor func showHelp(in web: WKWebView) {
  let page = Bundle.main.url(forResource: "index", withExtension: "html", subdirectory: "Help")!
  web.loadFileURL(page, allowingReadAccessTo: page.deletingLastPathComponent())
}
