import UIKit

final class AppDelegate: UIResponder, UIApplicationDelegate {
  var session: Session!
  private lazy var handlers: [LinkHandler] = [ExitLinkHandler(session: session)]

  func application(_ app: UIApplication, open url: URL, options: [UIApplication.OpenURLOptionsKey: Any] = [:]) -> Bool {
    guard let handler = handlers.first(where: { $0.matches(url) }) else { return false }
    handler.run(url)
    return true
  }
}
