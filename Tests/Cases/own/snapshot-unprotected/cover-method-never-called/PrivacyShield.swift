import UIKit

final class PrivacyShield {
  private let blur = UIVisualEffectView(effect: UIBlurEffect(style: .regular))

  func show(in window: UIWindow) {
    blur.frame = window.bounds
    window.addSubview(blur)
  }

  func hide() { blur.removeFromSuperview() }
}
