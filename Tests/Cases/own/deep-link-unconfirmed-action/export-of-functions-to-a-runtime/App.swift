import UIKit

final class AppDelegate: UIResponder, UIApplicationDelegate {
  func application(
    _ app: UIApplication, open url: URL, options: [UIApplication.OpenURLOptionsKey: Any]
  ) -> Bool {
    Plugin().start(at: url)
    return true
  }
}

final class Plugin {
  var table: [String: () -> Double] = [:]

  func start(at url: URL) { exportFunctions() }

  func exportFunctions() { table["now"] = { Date().timeIntervalSince1970 } }
}
