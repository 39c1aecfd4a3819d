import SwiftUI
import WebKit

struct HelpScreen: View {
  let webView: WKWebView

  var body: some View {
    Text("Help").onOpenURL { url in
      webView.callAsyncJavaScript("showSection(name)", arguments: ["name": url.fragment ?? ""], in: nil, in: .page)
    }
  }
}
