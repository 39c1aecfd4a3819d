import UIKit

protocol Ledger {
  func transferFunds(to recipient: String)
}

final class TransferViewController: UIViewController {
  var ledger: Ledger?
  let recipientField = UITextField()

  @IBAction func sendTapped(_ sender: UIButton) {
    ledger?.transferFunds(to: recipientField.text ?? "")
  }
}
