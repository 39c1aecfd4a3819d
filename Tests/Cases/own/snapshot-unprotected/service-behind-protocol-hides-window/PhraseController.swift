import UIKit

final class PhraseController: UIViewController {
  @IBOutlet private var label: UILabel!

  func show(recoveryPhrase: String) { label.text = recoveryPhrase }
}
