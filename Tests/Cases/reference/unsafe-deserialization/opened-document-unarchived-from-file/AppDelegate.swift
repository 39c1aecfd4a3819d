// swift-format-ignore-file
import UIKit

final class AppDelegate: UIResponder, UIApplicationDelegate {
    var importedDeck: NSDictionary?

    func application(_ app: UIApplication, open url: URL, options: [UIApplication.OpenURLOptionsKey: Any] = [:]) -> Bool {
        guard url.isFileURL, url.pathExtension == "deck" else { return false }
        importedDeck = NSKeyedUnarchiver.unarchiveObject(withFile: url.path) as? NSDictionary // expect: unsafe-deserialization
        return importedDeck != nil
    }
}
