import UIKit

final class CardDetailsViewController: UIViewController {  // expect: snapshot-unprotected
  @IBOutlet private var cardNumberLabel: UILabel!
  @IBOutlet private var cvvLabel: UILabel!

  func show(cardNumber: String, cvv: String) {
    cardNumberLabel.text = cardNumber
    cvvLabel.text = cvv
  }
}
