import Foundation
import UIKit

final class PhraseController: UIViewController {  // expect: snapshot-unprotected
  let label = UILabel()
  func show(recoveryPhrase: String) { label.text = recoveryPhrase }
}
