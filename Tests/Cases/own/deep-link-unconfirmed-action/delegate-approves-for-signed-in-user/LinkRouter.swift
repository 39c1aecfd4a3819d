import UIKit

protocol LinkRouterDelegate: AnyObject {
  func router(_ router: LinkRouter, didReceivePairing code: String)
}

final class LinkRouter: UIResponder, UIWindowSceneDelegate {
  weak var delegate: LinkRouterDelegate?

  func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
    guard let link = contexts.first?.url, link.host == "pair" else { return }
    delegate?.router(self, didReceivePairing: link.lastPathComponent)
  }
}
