import UIKit

final class AppDelegate: UIResponder, UIApplicationDelegate {
  func application(
    _ app: UIApplication, open url: URL, options: [UIApplication.OpenURLOptionsKey: Any]
  ) -> Bool {
    store(["last-link.txt": Data(url.absoluteString.utf8)])
    return true
  }

  func store(_ files: [String: Data]) {
    for (name, bytes) in files {
      try? bytes.write(to: FileManager.default.temporaryDirectory.appendingPathComponent(name))
    }
  }
}
