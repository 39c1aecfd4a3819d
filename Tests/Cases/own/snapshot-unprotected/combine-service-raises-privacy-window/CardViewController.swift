import UIKit

final class CardViewController: UIViewController {
  @IBOutlet private var cardNumberLabel: UILabel!

  func show(cardNumber: String) { cardNumberLabel.text = cardNumber }
}
