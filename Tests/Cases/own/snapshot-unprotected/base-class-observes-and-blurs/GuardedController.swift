import UIKit

class GuardedController: UIViewController {
  private let frost = UIVisualEffectView(effect: UIBlurEffect(style: .regular))

  override func viewDidLoad() {
    super.viewDidLoad()
    let center = NotificationCenter.default
    center.addObserver(self, selector: #selector(leaving), name: UIScene.willDeactivateNotification, object: nil)
    center.addObserver(self, selector: #selector(returning), name: UIScene.didActivateNotification, object: nil)
  }

  @objc private func leaving() {
    frost.frame = view.bounds
    view.addSubview(frost)
  }

  @objc private func returning() { frost.removeFromSuperview() }
}
