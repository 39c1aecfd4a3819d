import UIKit

final class EpisodeRouter: UIResponder, UIWindowSceneDelegate {
  func scene(_ scene: UIScene, continue userActivity: NSUserActivity) {
    guard let slug = userActivity.webpageURL?.pathComponents.last,
      let page = URL(string: String(format: Links.episodeTemplate, slug))
    else { return }
    UIApplication.shared.open(page)
  }
}
