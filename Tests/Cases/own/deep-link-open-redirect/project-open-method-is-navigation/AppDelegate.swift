import UIKit

final class Library {
  private(set) var recent: [URL] = []

  func open(_ url: URL) { recent.append(url) }
}

final class AppDelegate: UIResponder, UIApplicationDelegate {
  let library = Library()

  func application(
    _ app: UIApplication, open url: URL, options: [UIApplication.OpenURLOptionsKey: Any] = [:]
  ) -> Bool {
    guard let feed = URL(string: url.parameter("feed") ?? "") else { return false }
    library.open(feed)
    return true
  }
}
