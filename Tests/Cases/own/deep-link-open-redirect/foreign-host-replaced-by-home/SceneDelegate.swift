import UIKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
    guard let home = URL(string: "https://www.example.com/") else { return }
    var page = URL(string: contexts.first?.url.parameter("url") ?? "") ?? home
    if page.scheme != "https" || page.host != "www.example.com" {
      page = home
    }
    UIApplication.shared.open(page)
  }
}
