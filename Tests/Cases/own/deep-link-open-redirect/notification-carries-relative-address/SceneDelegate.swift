// swift-format-ignore-file: AlwaysUseLowerCamelCase

import UIKit

extension Notification.Name {
  static let showHelpTopic = Notification.Name("showHelpTopic")
}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  func scene(_ scene: UIScene, openURLContexts URLContexts: Set<UIOpenURLContext>) {
    for context in URLContexts where context.url.host == "help" {
      guard let topic = URLComponents(url: context.url, resolvingAgainstBaseURL: false)?.queryItems?.first?.value else {
        continue
      }
      NotificationCenter.default.post(name: .showHelpTopic, object: nil, userInfo: ["topic": topic])
    }
  }
}
