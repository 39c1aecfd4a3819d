import UIKit

final class LoginController: UIViewController {
  @IBOutlet weak var passwordField: UITextField!
  var onSubmit: (String) -> Void = { _ in }
  @IBAction func submit() { onSubmit(passwordField.text ?? "") }
}
