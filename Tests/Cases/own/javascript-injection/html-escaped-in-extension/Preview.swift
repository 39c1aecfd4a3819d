import UIKit
import WebKit

extension String {
  var forMarkup: String {
    replacingOccurrences(of: "&", with: "&amp;")
      .replacingOccurrences(of: "<", with: "&lt;")
      .replacingOccurrences(of: ">", with: "&gt;")
      .replacingOccurrences(of: "\"", with: "&quot;")
      .replacingOccurrences(of: "'", with: "&#39;")
  }
}
@MainActor func preview(in web: WKWebView) {
  web.loadHTMLString("<p>\((UIPasteboard.general.string ?? "").forMarkup)</p>", baseURL: nil)
}
