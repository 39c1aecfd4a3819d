import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?

  func applicationWillResignActive(_ application: UIApplication) {
    UserDefaults.standard.set(Date(), forKey: "lastActive")
  }

  func showPrivacyCover() {
    let blur = UIVisualEffectView(effect: UIBlurEffect(style: .dark))
    blur.frame = UIScreen.main.bounds
    window?.addSubview(blur)
  }
}
