import UIKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  let pages = ["faq": "https://help.example.com/faq", "jobs": "https://jobs.example.org/"]

  func scene(
    _ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions
  ) {
    guard let key = options.userActivities.first?.webpageURL?.parameter("next") else { return }
    guard let text = pages[key], let next = URL(string: text) else { return }
    UIApplication.shared.open(next)
  }
}
