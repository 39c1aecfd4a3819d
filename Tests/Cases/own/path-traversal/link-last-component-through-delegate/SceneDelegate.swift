import UIKit

protocol DraftOpening: AnyObject {
  func openDraft(named name: String)
}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  weak var drafts: DraftOpening?

  func scene(_ scene: UIScene, continue activity: NSUserActivity) {
    if let link = activity.webpageURL { drafts?.openDraft(named: link.lastPathComponent) }
  }
}
