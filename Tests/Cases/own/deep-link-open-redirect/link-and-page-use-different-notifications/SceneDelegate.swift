import UIKit

extension Notification.Name {
  static let linkArrived = Notification.Name("linkArrived")
  static let termsRequested = Notification.Name("termsRequested")
}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
    NotificationCenter.default.post(name: .linkArrived, object: contexts.first?.url)
  }
}
