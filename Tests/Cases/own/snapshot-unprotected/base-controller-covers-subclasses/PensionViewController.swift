import UIKit

final class PensionViewController: GuardedViewController {
  @IBOutlet private var balanceLabel: UILabel!

  func show(balance: String) { balanceLabel.text = balance }
}
