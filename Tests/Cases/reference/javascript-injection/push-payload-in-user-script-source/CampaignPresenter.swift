import UIKit
import WebKit

final class AppDelegate: UIResponder, UIApplicationDelegate {
  let configuration = WKWebViewConfiguration()

  func application(_ application: UIApplication, didReceiveRemoteNotification userInfo: [AnyHashable: Any]) async
    -> UIBackgroundFetchResult
  {
    guard let sender = userInfo["sender"] as? String else { return .noData }
    let source = """
      window.invitation = { from: "\(sender)" };
      """
    configuration.userContentController.addUserScript(  // expect: javascript-injection
      WKUserScript(source: source, injectionTime: .atDocumentStart, forMainFrameOnly: true))
    return .newData
  }
}
