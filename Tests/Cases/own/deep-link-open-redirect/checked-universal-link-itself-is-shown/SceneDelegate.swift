import SafariServices

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  var window: UIWindow?

  func scene(_ scene: UIScene, continue activity: NSUserActivity) {
    guard let link = activity.webpageURL, link.scheme == "https" else { return }
    guard link.host == "go.example.com" || link.host == "www.example.com" else { return }
    window?.rootViewController?.present(SFSafariViewController(url: link), animated: true)
  }
}
