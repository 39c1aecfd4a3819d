import UIKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  let preview = UITextView()

  func scene(_ scene: UIScene, continue activity: NSUserActivity) {
    guard let link = activity.webpageURL, let issue = Int(link.lastPathComponent) else { return }
    let file = URL.documentsDirectory.appendingPathComponent("issue-\(issue).txt")
    preview.text = try? String(contentsOf: file, encoding: .utf8)
  }
}
