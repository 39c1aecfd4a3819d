import UIKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  var activeFilter: NSPredicate?

  func scene(_ scene: UIScene, continue userActivity: NSUserActivity) {
    guard let album = userActivity.webpageURL?.lastPathComponent else { return }
    activeFilter = PhotoFilters.shared(inAlbum: album)
  }
}
