import UIKit

final class VirtualCardScreen: BaseViewController {  // expect: snapshot-unprotected
  private let numberLabel = UILabel()
  var cardNumber = ""

  override func viewWillAppear(_ animated: Bool) {
    super.viewWillAppear(animated)
    numberLabel.text = cardNumber
  }

  override func viewWillDisappear(_ animated: Bool) {
    super.viewWillDisappear(animated)
    numberLabel.text = nil
  }
}
