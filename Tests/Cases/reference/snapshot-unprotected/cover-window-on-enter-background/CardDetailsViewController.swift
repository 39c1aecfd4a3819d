import UIKit

final class CardDetailsViewController: UIViewController {
  @IBOutlet private var cardNumberLabel: UILabel!

  func show(cardNumber: String) { cardNumberLabel.text = cardNumber }
}
