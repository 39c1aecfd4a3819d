import UIKit

class GuardedViewController: UIViewController {
  private let curtain = UIView()

  override func viewDidLoad() {
    super.viewDidLoad()
    curtain.backgroundColor = .systemBackground
    let center = NotificationCenter.default
    center.addObserver(self, selector: #selector(lower), name: UIScene.willDeactivateNotification, object: nil)
    center.addObserver(self, selector: #selector(raise), name: UIScene.didActivateNotification, object: nil)
  }

  @objc private func lower() {
    curtain.frame = view.bounds
    view.addSubview(curtain)
  }

  @objc private func raise() { curtain.removeFromSuperview() }
}
