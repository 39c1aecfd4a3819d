// swift-format-ignore-file: AlwaysUseLowerCamelCase

import UIKit

protocol Diary {
  func exportAllEntries()
}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  var owner: OwnerCheck = FaceCheck()
  var diary: Diary?

  func scene(_ scene: UIScene, openURLContexts URLContexts: Set<UIOpenURLContext>) {
    guard URLContexts.first?.url.host == "export" else { return }
    owner.run(reason: "Export your diary") { [weak self] granted in
      guard granted else { return }
      self?.diary?.exportAllEntries()
    }
  }
}
