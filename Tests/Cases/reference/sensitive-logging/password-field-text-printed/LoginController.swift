import UIKit

final class LoginController: UIViewController {
  @IBOutlet private var emailField: UITextField!
  @IBOutlet private var passwordField: UITextField!

  @IBAction private func submit() {
    let entered = passwordField.text ?? ""
    NSLog("Sign-in started")
    NSLog("Submitting %@ / %@", emailField.text ?? "", entered)  // expect: sensitive-logging
  }
}
