import Foundation
import UIKit

protocol Shielded: UIViewController {}
extension Shielded {
  func installShield() {
    NotificationCenter.default.addObserver(
      forName: UIApplication.didEnterBackgroundNotification, object: nil, queue: .main
    ) { [weak self] _ in self?.view.isHidden = true }
  }
}
