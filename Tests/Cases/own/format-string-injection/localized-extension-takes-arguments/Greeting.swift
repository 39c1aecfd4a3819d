import UIKit

extension String {
  func localized(_ arguments: CVarArg...) -> String {
    String(format: NSLocalizedString(self, comment: ""), arguments: arguments)
  }
}

final class Greeting: UIViewController {
  @IBOutlet private var nameField: UITextField!

  @IBAction func greet() { title = "greeting.title".localized(nameField.text ?? "") }
}
