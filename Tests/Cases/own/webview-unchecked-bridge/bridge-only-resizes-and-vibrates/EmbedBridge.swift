import WebKit

final class EmbedBridge: NSObject, WKScriptMessageHandler {
  var accessToken = ""
  var onHeight: ((CGFloat) -> Void)?

  func userContentController(_ controller: WKUserContentController, didReceive message: WKScriptMessage) {
    switch message.name {
    case "height": onHeight?(message.body as? CGFloat ?? 0)
    case "haptic": UIImpactFeedbackGenerator(style: .light).impactOccurred()
    case "signedIn": message.webView?.evaluateJavaScript("setSignedIn(\(!accessToken.isEmpty))")
    default: controller.removeScriptMessageHandler(forName: message.name)
    }
  }
}
