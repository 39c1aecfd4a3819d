// swift-format-ignore-file: AlwaysUseLowerCamelCase

import UIKit

protocol Parking {
  func payForSession(zone: String) async throws
}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  var window: UIWindow?
  var parking: Parking!

  func scene(_ scene: UIScene, openURLContexts URLContexts: Set<UIOpenURLContext>) {
    guard let zone = URLContexts.first?.url.lastPathComponent, let root = window?.rootViewController else { return }
    Task {
      guard await root.ask("Pay for zone \(zone)?") else { return }
      try await parking.payForSession(zone: zone)
    }
  }
}
