import Alamofire
import UIKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  let summary = UILabel()

  func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
    guard let id = Int(contexts.first?.url.lastPathComponent ?? "") else { return }
    loadPaymentDetails(id)
  }

  private func loadPaymentDetails(_ id: Int) {
    AF.request("https://api.example.com/payments/\(id)", method: .get).responseString { reply in
      self.summary.text = reply.value
    }
  }
}
