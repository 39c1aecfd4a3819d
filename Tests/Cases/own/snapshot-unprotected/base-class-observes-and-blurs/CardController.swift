import UIKit

final class CardController: GuardedController {
  @IBOutlet private var cardNumberLabel: UILabel!
  var cardNumber = ""

  override func viewDidLoad() {
    super.viewDidLoad()
    cardNumberLabel.text = cardNumber
  }
}
