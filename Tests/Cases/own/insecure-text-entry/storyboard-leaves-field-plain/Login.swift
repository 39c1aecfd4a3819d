import UIKit

final class LoginController: UIViewController {
  @IBOutlet weak var passwordField: UITextField!  // expect: insecure-text-entry
  var onSubmit: (String) -> Void = { _ in }
  @IBAction func submit() { onSubmit(passwordField.text ?? "") }
}
