import Combine
import UIKit

enum Links {
  static let incoming = PassthroughSubject<URL, Never>()
}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
    for context in contexts { Links.incoming.send(context.url) }
  }
}
