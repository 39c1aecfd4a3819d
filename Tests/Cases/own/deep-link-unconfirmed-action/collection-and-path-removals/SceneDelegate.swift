import UIKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  let navigation = UINavigationController()
  var crumbs: [String] = []

  func scene(_ scene: UIScene, continue activity: NSUserActivity) {
    guard let link = activity.webpageURL else { return }
    crumbs.removeAll()
    crumbs.append(link.deletingPathExtension().lastPathComponent)
    navigation.topViewController?.view.viewWithTag(7)?.removeFromSuperview()
    navigation.pushViewController(DeleteAccountViewController(), animated: true)
  }
}

final class DeleteAccountViewController: UIViewController {
  @IBAction func confirmTapped() { Accounts.shared.deleteAccount() }
}
