// swift-format-ignore-file: AlwaysUseLowerCamelCase

import UIKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  private var score: Data?

  func scene(_ scene: UIScene, openURLContexts URLContexts: Set<UIOpenURLContext>) {
    guard let wanted = URLContexts.first?.url.query else { return }
    let folder = URL.documentsDirectory.appending(path: "Scores")
    let files = (try? FileManager.default.contentsOfDirectory(at: folder, includingPropertiesForKeys: nil)) ?? []
    guard let file = files.first(where: { $0.lastPathComponent == wanted }) else { return }
    score = try? Data(contentsOf: file)
  }
}
