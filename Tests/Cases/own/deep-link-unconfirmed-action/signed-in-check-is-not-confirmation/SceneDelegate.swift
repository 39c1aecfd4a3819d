// swift-format-ignore-file: ReplaceForEachWithForLoop

import UIKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  var coordinator: LinkCoordinator?

  func scene(
    _ scene: UIScene, willConnectTo session: UISceneSession, options connectionOptions: UIScene.ConnectionOptions
  ) {
    connectionOptions.urlContexts.forEach { coordinator?.route($0.url) }
  }
}
