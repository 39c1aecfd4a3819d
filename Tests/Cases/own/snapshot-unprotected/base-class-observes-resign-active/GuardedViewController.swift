import UIKit

class GuardedViewController: UIViewController {
  private let blur = UIVisualEffectView(effect: UIBlurEffect(style: .dark))

  override func viewDidLoad() {
    super.viewDidLoad()
    NotificationCenter.default.addObserver(
      self, selector: #selector(leaving), name: UIApplication.willResignActiveNotification,
      object: nil)
  }

  @objc private func leaving() {
    blur.frame = view.bounds
    view.addSubview(blur)
  }
}
