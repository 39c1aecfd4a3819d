import UIKit

@UIApplicationMain
class AppDelegate: UIResponder, UIApplicationDelegate {
  func application(application: UIApplication, openURL url: NSURL, sourceApplication: String?, annotation: AnyObject)
    -> Bool
  {
    guard let target = url.query?.stringByRemovingPercentEncoding else { return false }
    if target.hasPrefix("https://www.example.com") {
      UIApplication.sharedApplication().openURL(NSURL(string: target)!)  // expect: deep-link-open-redirect
      return true
    }
    return false
  }
}
