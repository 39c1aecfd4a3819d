import UIKit

final class BasketController: UIViewController {
  @IBOutlet private var nameField: UITextField!
  @IBOutlet private var summaryLabel: UILabel!
  var itemCount = 0

  @IBAction private func updateSummary() {
    let format = (nameField.text ?? "") + " has %d items"
    summaryLabel.text = String.localizedStringWithFormat(format, itemCount)  // expect: format-string-injection
  }
}
