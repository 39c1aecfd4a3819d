import UIKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  private var opener: PageOpening?
  private var launchLink: URL?
  private let root = UINavigationController()

  func scene(
    _ scene: UIScene, willConnectTo session: UISceneSession, options connectionOptions: UIScene.ConnectionOptions
  ) {
    opener = SheetPageOpener(presenter: root)
    launchLink = connectionOptions.urlContexts.first?.url
  }

  func sceneDidBecomeActive(_ scene: UIScene) {
    defer { launchLink = nil }
    guard let address = launchLink?.query?.removingPercentEncoding else { return }
    opener?.show(address: address)
  }
}
