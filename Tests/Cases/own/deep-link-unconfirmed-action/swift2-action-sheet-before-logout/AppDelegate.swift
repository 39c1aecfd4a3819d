import UIKit

class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?

  func application(
    application: UIApplication, openURL url: NSURL, sourceApplication: String?,
    annotation: AnyObject
  ) -> Bool {
    let sheet = UIAlertController(title: "Sign out?", message: nil, preferredStyle: .ActionSheet)
    sheet.addAction(UIAlertAction(title: "Stay", style: .Cancel, handler: nil))
    sheet.addAction(
      UIAlertAction(
        title: "Sign out", style: .Destructive,
        handler: { _ in
          Session.current.logOut()
        }))
    window?.rootViewController?.presentViewController(sheet, animated: true, completion: nil)
    return true
  }
}
