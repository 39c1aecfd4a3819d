import Combine
import UIKit

enum LinkBus {
  static let incoming = PassthroughSubject<URL, Never>()
}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  func scene(_ scene: UIScene, continue userActivity: NSUserActivity) {
    guard let link = userActivity.webpageURL else { return }
    LinkBus.incoming.send(link)
  }
}
