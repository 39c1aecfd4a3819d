// swift-format-ignore-file: AlwaysUseLowerCamelCase

import UIKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  let navigation = UINavigationController()

  func scene(_ scene: UIScene, openURLContexts URLContexts: Set<UIOpenURLContext>) {
    guard let link = URLContexts.first?.url, link.host == "transfer" else { return }
    showTransferScreen(recipient: link.lastPathComponent)
  }

  private func showTransferScreen(recipient: String) {
    let form = TransferViewController()
    form.recipientField.text = recipient
    navigation.pushViewController(form, animated: true)
  }
}
