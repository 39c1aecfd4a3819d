import UIKit
import WebKit

final class Embed: UIViewController, WKScriptMessageHandler {
  @IBOutlet private var height: NSLayoutConstraint!
  private let webView = WKWebView()
  var accessToken = ""

  func userContentController(_ controller: WKUserContentController, didReceive message: WKScriptMessage) {
    if let points = message.body as? Double { height.constant = points }
    if message.name == "tap" { UIImpactFeedbackGenerator(style: .light).impactOccurred() }
    if message.name == "done" { controller.removeScriptMessageHandler(forName: "tap") }
    webView.evaluateJavaScript("window.acknowledge()")
  }
}
