import UIKit

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  var window: UIWindow?

  func sceneDidEnterBackground(_ scene: UIScene) { window?.isHidden = true }
  func sceneWillEnterForeground(_ scene: UIScene) { window?.isHidden = false }
}

final class ChartViewController: UIViewController {
  private let details = UITextView()

  func show(diagnosis: String) { details.text = "Diagnosis: \(diagnosis)" }
}
