import WebKit

@MainActor func showBook(in web: WKWebView) {
  let folder = URL(fileURLWithPath: NSHomeDirectory()).appending(path: "Library/Caches/Book")
  web.loadFileURL(folder.appending(path: "index.html"), allowingReadAccessTo: folder)
}
