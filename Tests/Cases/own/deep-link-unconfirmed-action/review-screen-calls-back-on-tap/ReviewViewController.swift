import UIKit

final class ReviewViewController: UIViewController {
  var summary = ""
  var onAccept: (() -> Void)?

  @IBAction private func acceptTapped(_ sender: UIButton) {
    onAccept?()
    dismiss(animated: true)
  }
}
