// swift-format-ignore-file: AlwaysUseLowerCamelCase

import LocalAuthentication
import UIKit

protocol SignInRequests {
  func approveLoginRequest(id: UUID)
}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  var requests: SignInRequests!

  func scene(_ scene: UIScene, openURLContexts URLContexts: Set<UIOpenURLContext>) {
    guard let link = URLContexts.first?.url, let id = UUID(uuidString: link.lastPathComponent) else { return }
    Task {
      let reason = "Approve sign-in request \(id.uuidString)"
      guard try await LAContext().evaluatePolicy(.deviceOwnerAuthentication, localizedReason: reason) else { return }
      requests.approveLoginRequest(id: id)
    }
  }
}
