import UIKit

protocol ProfileService {
  func changeEmail(to address: String)
}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  var profile: ProfileService?

  func scene(_ scene: UIScene, continue userActivity: NSUserActivity) {
    guard let link = userActivity.webpageURL,
      let items = URLComponents(url: link, resolvingAgainstBaseURL: false)?.queryItems,
      let address = items.first(where: { $0.name == "email" })?.value
    else { return }
    let userConfirmed = items.contains { $0.name == "confirmed" && $0.value == "1" }
    if userConfirmed {
      profile?.changeEmail(to: address)  // expect: deep-link-unconfirmed-action
    }
  }
}
