import UIKit

protocol Billing {
  func payBill(number: String) async throws
}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  var window: UIWindow?
  var billing: Billing!

  func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
    guard let number = contexts.first?.url.lastPathComponent, let root = window?.rootViewController else { return }
    Task {
      guard await root.ask("Pay bill \(number)?") else { return }
      try await billing.payBill(number: number)
    }
  }
}
