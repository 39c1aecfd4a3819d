import UIKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  func scene(_ scene: UIScene, continue userActivity: NSUserActivity) {
    guard let name = userActivity.webpageURL?.lastPathComponent,
      let page = LegalPage(rawValue: name)
    else { return }
    UIApplication.shared.open(page.address)
  }
}
