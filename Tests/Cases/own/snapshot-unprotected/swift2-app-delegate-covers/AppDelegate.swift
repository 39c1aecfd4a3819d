import UIKit

@UIApplicationMain
class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  let cover = UIView(frame: UIScreen.mainScreen().bounds)

  func applicationWillResignActive(application: UIApplication) {
    cover.backgroundColor = UIColor.blackColor()
    window?.addSubview(cover)
  }

  func applicationDidBecomeActive(application: UIApplication) { cover.removeFromSuperview() }
}

class BalanceViewController: UIViewController {
  let amount = UILabel()

  func show(accountBalance: String) { amount.text = accountBalance }
}
