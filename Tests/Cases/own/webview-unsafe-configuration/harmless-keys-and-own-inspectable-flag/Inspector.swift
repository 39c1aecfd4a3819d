import WebKit

struct Shape {
  var isInspectable = false
}

final class Inspector {
  var selection = Shape()
  let preview = WKWebView()

  func select() {
    selection.isInspectable = true
    preview.setValue(false, forKey: "drawsBackground")
    preview.configuration.defaultWebpagePreferences.allowsContentJavaScript = true
  }
}
