import UIKit

class AppDelegate: UIResponder, UIApplicationDelegate {
  func application(
    application: UIApplication, openURL url: NSURL, sourceApplication: String?,
    annotation: AnyObject
  ) -> Bool {
    guard let text = url.query?.stringByRemovingPercentEncoding else { return false }
    guard text.hasPrefix("https://news.example.com/") else { return false }
    guard let page = NSURL(string: text) else { return false }
    return UIApplication.sharedApplication().openURL(page)
  }
}
