import UIKit

final class AppDelegate: UIResponder, UIApplicationDelegate {
  var lastOpened = ""

  func application(_ app: UIApplication, open url: URL, options: [UIApplication.OpenURLOptionsKey: Any] = [:]) -> Bool {
    NSLog("Opening %@", url.path)
    lastOpened = String(format: "%@ (%d)", url.lastPathComponent, url.pathComponents.count)
    return true
  }
}
