import UIKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  var window: UIWindow?

  func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
    guard let id = contexts.first?.url.lastPathComponent else { return }
    ask("Pay invoice \(id)?") { [weak self] in self?.payInvoice(id) }
  }

  private func ask(_ question: String, then proceed: @escaping () -> Void) {
    let alert = UIAlertController(title: question, message: nil, preferredStyle: .alert)
    alert.addAction(UIAlertAction(title: "Cancel", style: .cancel))
    alert.addAction(UIAlertAction(title: "Pay", style: .default) { _ in proceed() })
    window?.rootViewController?.present(alert, animated: true)
  }

  private func payInvoice(_ id: String) { Billing.shared.pay(invoice: id) }
}
